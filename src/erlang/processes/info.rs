//! `process_info`

use super::dictionary::{look_up, pairs};
use super::{Node, Process, Status};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::builtins::{Computed, Fault};
use crate::erlang::term::{Pid, Term};

/// What `process_info/1` tells, after the name if there is one.
const SUMMARY: &str = "current_function initial_call status message_queue_len links dictionary
    trap_exit error_handler priority group_leader total_heap_size heap_size stack_size reductions";

/// The items that OTP has and Tenet does not.
const UNSUPPORTED: &str =
    "async_dist backtrace binary catchlevel fullsweep_after garbage_collection
    garbage_collection_info last_calls max_heap_size message_queue_data min_bin_vheap_size
    min_heap_size priority_messages sequential_trace_token suspending trace";

impl Node<'_> {
    /// What `caller` is told of a process: one item, a list of items, or else a summary.
    pub(super) fn info(&self, caller: Pid, of: Pid, items: Option<&Term>) -> Computed {
        let Some(process) = self.living(of) else { return Ok(atom!("undefined").into()) };
        let pair = |item: &Term| Ok(Term::tuple([item.clone(), self.fact(caller, process, item)?]));
        let name = Term::from(atom!("registered_name"));
        let items = match items {
            None => {
                let summary = SUMMARY.split_whitespace().map(|item| Atom::new(item).into());
                process.ties.name.map(|_| name).into_iter().chain(summary).collect()
            }
            Some(item) if *item == name && process.ties.name.is_none() => return Ok(Term::Nil),
            Some(items) => match items.to_vec() {
                Some(items) => items.into_iter().cloned().collect::<Vec<_>>(),
                None => return pair(items),
            },
        };
        items.iter().map(pair).collect::<Computed<Vec<_>>>().map(Term::list)
    }

    fn fact(&self, caller: Pid, process: &Process, item: &Term) -> Computed {
        let Process { pid, mailbox, ties, dictionary, extra, .. } = process;
        let undefined = || Term::from(atom!("undefined"));
        if let Some([tag, key]) = item.as_tuple()
            && *tag == atom!("dictionary").into()
        {
            return Ok(look_up(dictionary, key));
        }
        Ok(match item.as_atom().ok_or_else(Fault::badarg)?.text() {
            "registered_name" => ties.name.map_or(Term::Nil, Term::Atom),
            "messages" => Term::list(mailbox.messages.iter().cloned()),
            "message_queue_len" => mailbox.messages.len().into(),
            "dictionary" => pairs(dictionary),
            "trap_exit" => ties.trapping.into(),
            "links" => Term::list(ties.linked.iter().copied().map(Term::Pid)),
            "monitors" => Term::list(
                (ties.watching.values())
                    .map(|watching| Term::tuple([atom!("process").into(), watching.item.into()])),
            ),
            "monitored_by" => Term::list(ties.watched.iter().map(|(by, _)| Term::Pid(*by))),
            "group_leader" => extra.leader.into(),
            "parent" => extra.parent.map_or_else(undefined, Term::Pid),
            "initial_call" => {
                let (module, name, arity) =
                    extra.initial_call.map_or((atom!("erlang"), atom!("apply"), 2), |call| {
                        (call.module, call.function.name, call.function.arity)
                    });
                Term::tuple([module.into(), name.into(), Term::Int(arity.into())])
            }
            "status" if *pid == caller => atom!("running").into(),
            "status" if matches!(self.status(*pid), Status::Waiting(_)) => atom!("waiting").into(),
            "status" => atom!("runnable").into(),
            "priority" => {
                extra.flags.get(&atom!("priority")).cloned().unwrap_or(atom!("normal").into())
            }
            "label" => look_up(dictionary, &atom!("$process_label").into()),
            "error_handler" => atom!("error_handler").into(),
            "current_function" | "current_location" => undefined(),
            "current_stacktrace" => Term::Nil,
            "heap_size" | "total_heap_size" | "stack_size" | "memory" | "reductions" => {
                Term::Int(0)
            }
            item if UNSUPPORTED.split_whitespace().any(|known| known == item) => {
                return Err(Fault::Unsupported.into());
            }
            _ => return Err(Fault::badarg()),
        })
    }
}
