//! What OTP has built in and Tenet does not model. A call of it must not pass for a call of a
//! function that does not exist. A built-in that is declared in a table comes before all this.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Body, Builtin};
use crate::erlang::atom::Atom;
use crate::erlang::syntax::{FunName, Mfa};

/// The modules in which every function that no table has is unsupported. They stand on the
/// runtime system.
const MODULES: &str = "
    asn1rt_nif atomics code counters crypto dyntrace erl_ddll erl_debugger erl_prim_loader
    erl_tracer erts_code_purger erts_debug erts_literal_area_collector erts_trace_cleaner ets file
    gen_sctp gen_tcp gen_udp init net_kernel os persistent_term prim_buffer prim_eval prim_file
    prim_inet prim_net prim_socket prim_tty re socket trace zlib";

/// The functions of other modules that are unsupported, each with its arities.
const FUNCTIONS: &[(&str, &str)] = &[
    (
        "erlang",
        "alloc_info/1 alloc_sizes/1 binary_to_term/1,2 bump_reductions/1 call_on_load_function/1
        check_old_code/1 check_process_code/2,3 date/0 decode_packet/3 delay_trap/2
        delete_module/1 disconnect_node/1 display_string/1 dist_ctrl_get_data/1
        dist_ctrl_get_data_notification/1 dist_ctrl_get_opt/2 dist_ctrl_input_handler/2
        dist_ctrl_put_data/2 dist_ctrl_set_opt/3 dist_get_stat/1 dmonitor_node/3
        dt_append_vm_tag_data/1 dt_get_tag/0 dt_get_tag_data/0 dt_prepend_vm_tag_data/1
        dt_put_tag/1 dt_restore_tag/1 dt_spread_tag/1 exit/3 exit_signal/2 external_size/1,2
        finish_after_on_load/2 finish_loading/1 format_cpu_topology/1 garbage_collect/1,2
        garbage_collect_message_area/0 gather_gc_info_result/1 get_cookie/0,1 halt/0,1,2
        has_prepared_code_on_load/1 is_builtin/3 link/2 list_to_pid/1 list_to_port/1
        list_to_ref/1 load_module/2 load_nif/2 loaded/0 localtime_to_universaltime/1,2
        match_spec_test/3 md5_final/1 md5_init/0 md5_update/2 memory/0,1 module_info/0,1
        monitor_node/2,3 nodes/1,2 now/0 open_port/2 port_call/2,3 port_close/1 port_command/2,3
        port_connect/2 port_control/3 port_get_data/1 port_info/1,2 port_set_data/2
        port_to_list/1 ports/0 pre_loaded/0 prepare_loading/2 process_display/2 process_flag/3
        processes_iterator/0 processes_next/1 purge_module/1 read_timer/2 resume_process/1
        send_nosuspend/2,3 seq_trace/2 seq_trace_info/1 seq_trace_print/1,2 set_cookie/1,2
        set_cpu_topology/1 setnode/2,3 spawn/2,4 spawn_link/2,4 spawn_monitor/2,4 spawn_opt/3,5
        spawn_request/1,2,3,4,5 spawn_request_abandon/1 statistics/1 suspend_process/1,2
        system_flag/2 system_monitor/0,1,2 system_profile/0,2 term_to_binary/1,2
        term_to_iovec/1,2 time/0 trace/3 trace_delivered/1 trace_info/2 trace_pattern/2,3
        universaltime_to_localtime/1",
    ),
    ("error_logger", "warning_map/0"),
    (
        "erts_internal",
        "abort_pending_connection/2 atomics_new/2 beamfile_chunk/2 beamfile_module_md5/1
        binary_to_integer/2 check_dirty_process_code/2 check_process_code/1 counters_add/3
        counters_get/2 counters_info/1 counters_new/1 counters_put/3 create_dist_channel/3
        dirty_process_handle_signals/1 dist_spawn_request/4 erase_persistent_terms/0
        ets_lookup_binary_info/2 ets_raw_first/1 ets_raw_next/2 ets_super_user/1
        garbage_collect/1 gather_alloc_histograms/1 gather_carrier_info/1 get_creation/0
        get_dflags/0 group_leader/2,3 is_process_alive/2 is_process_executing_dirty/1
        is_system_process/1 map_hashmap_children/1 map_to_tuple_keys/1 new_connection/1
        no_aux_work_threads/0 notify_breakpoint_hit/3 open_port/2 perf_counter_unit/0 port_call/3
        port_close/1 port_command/3 port_connect/2 port_control/3 port_info/1,2 prepare_loading/2
        process_display/2 process_flag/3 processes_next/1 purge_module/2 request_system_task/3,4
        scheduler_wall_time/1 spawn_request/4 spawn_system_process/3 suspend_process/2
        system_check/1 system_monitor/1,3 term_to_string/2 term_type/1 time_unit/0 trace/3,4
        trace_info/3 trace_pattern/3,4 trace_session_create/3 trace_session_destroy/1",
    ),
];

pub(super) fn named(name: Mfa) -> Option<&'static Builtin> {
    static WHOLE: LazyLock<FxHashSet<Atom>> = LazyLock::new(|| modules().collect());
    static LISTED: LazyLock<FxHashSet<Mfa>> = LazyLock::new(|| functions().collect());
    // Like an atom, each is made when it is first named and then kept.
    static MADE: LazyLock<Mutex<FxHashMap<Mfa, &Builtin>>> = LazyLock::new(Mutex::default);

    (WHOLE.contains(&name.module) || LISTED.contains(&name)).then(|| {
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        *made.entry(name).or_insert_with(|| {
            Box::leak(Box::new(Builtin {
                module: name.module.text(),
                name: name.function.name.text(),
                arity: name.function.arity,
                parameters: &[],
                summary: "",
                body: Body::Unsupported,
            }))
        })
    })
}

pub(super) fn modules() -> impl Iterator<Item = Atom> {
    MODULES.split_whitespace().map(Atom::new)
}

pub(super) fn functions() -> impl Iterator<Item = Mfa> {
    FUNCTIONS.iter().flat_map(|(module, functions)| {
        let module = Atom::new(module);
        let functions = functions.split_whitespace().filter_map(|entry| entry.split_once('/'));
        functions.flat_map(move |(name, arities)| {
            let arities = arities.split(',').filter_map(|arity| arity.parse().ok());
            arities.map(move |arity| Mfa {
                module,
                function: FunName { name: Atom::new(name), arity },
            })
        })
    })
}
