%% Hides a module's constants from the compiler, which would otherwise work out most cases itself.
%%
%% Each constant becomes a variable that a remote call binds at the start of the function. A
%% variable is as simple an operand as a constant, so the order of evaluation stays as it was.
-module(tenet_otp_hide).
-export([operands/1, id/1]).

%% A fun can capture only so many variables.
-define(MOST, 64).

-type hidden() :: [{cerl:c_var(), cerl:c_literal()}].

-spec id(T) -> T.
id(Value) -> Value.

-spec operands(cerl:c_module()) -> cerl:c_module().
operands(Module) ->
    Definitions = [{Name, function(Fun)} || {Name, Fun} <- cerl:module_defs(Module)],
    cerl:update_c_module(Module, cerl:module_name(Module), cerl:module_exports(Module),
                         cerl:module_attrs(Module), Definitions).

-spec function(cerl:c_fun()) -> cerl:c_fun().
function(Fun) ->
    {Body, Hidden} = hide(cerl:fun_body(Fun), []),
    Bind = fun({Variable, Constant}, Inner) ->
        Call = cerl:c_call(cerl:c_atom(?MODULE), cerl:c_atom(id), [Constant]),
        cerl:c_let([Variable], Call, Inner)
    end,
    cerl:update_c_fun(Fun, cerl:fun_vars(Fun), lists:foldl(Bind, Body, Hidden)).

-spec hide(cerl:cerl(), hidden()) -> {cerl:cerl(), hidden()}.
hide(Tree, Hidden) ->
    case {cerl:type(Tree), cerl:subtrees(Tree)} of
        {_, []} ->
            {Tree, Hidden};
        {map, _} ->
            %% The subtrees of a map leave out the map that it updates.
            {[Base | Pairs], Hidden1} =
                group({inside, [cerl:map_arg(Tree) | cerl:map_es(Tree)]}, Hidden),
            {cerl:update_c_map(Tree, Base, Pairs), Hidden1};
        {_, Groups} ->
            Roles = lists:zip(roles(Tree, length(Groups)), Groups),
            {New, Hidden1} = lists:mapfoldl(fun group/2, Hidden, Roles),
            {cerl:update_tree(Tree, New), Hidden1}
    end.

%% What to do with each group of a node's subtrees: leave it, look inside it, or also hide it.
-spec roles(cerl:cerl(), pos_integer()) -> [leave | inside | operand].
roles(Tree, Groups) ->
    case cerl:type(Tree) of
        call -> [inside, inside, call_role(Tree)];
        apply -> [operand, operand];
        'case' -> [operand, inside];
        'let' -> [leave, operand, inside];
        clause -> [leave, inside, inside];
        values -> [operand];
        bitstr -> [operand, size_role(cerl:bitstr_size(Tree)), leave, leave, leave];
        map_pair -> [leave, operand, operand];
        primop -> [leave, leave];
        _ -> lists:duplicate(Groups, inside)
    end.

%% In a guard, the tag and the size of a record must be written out.
-spec call_role(cerl:c_call()) -> inside | operand.
call_role(Call) ->
    Name = cerl:call_name(Call),
    case cerl:is_c_atom(Name) andalso cerl:atom_val(Name) of
        is_record -> inside;
        _ -> operand
    end.

%% The sizes 'all' and 'undefined' are syntax, not values.
-spec size_role(cerl:cerl()) -> inside | operand.
size_role(Size) ->
    case cerl:is_c_atom(Size) of
        true -> inside;
        false -> operand
    end.

-spec group({leave | inside | operand, [cerl:cerl()]}, hidden()) -> {[cerl:cerl()], hidden()}.
group({leave, Trees}, Hidden) -> {Trees, Hidden};
group({inside, Trees}, Hidden) -> lists:mapfoldl(fun hide/2, Hidden, Trees);
group({operand, Trees}, Hidden) -> lists:mapfoldl(fun operand/2, Hidden, Trees).

-spec operand(cerl:cerl(), hidden()) -> {cerl:cerl(), hidden()}.
operand(Tree, Hidden) ->
    case cerl:is_literal(Tree) andalso length(Hidden) < ?MOST of
        true ->
            Variable = cerl:c_var(list_to_atom("hidden " ++ integer_to_list(length(Hidden)))),
            {Variable, [{Variable, Tree} | Hidden]};
        false ->
            hide(Tree, Hidden)
    end.
