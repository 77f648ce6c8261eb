%% try with after, nested handlers, and raising again.
-module(cleanup).
-export([main/0]).

main() -> [outer(How) || How <- [value, throw, exit, error, late]].

outer(How) ->
    try inner(How) catch Class:Reason:Trace -> {Class, Reason, is_list(Trace)} end.

inner(How) ->
    try act(How)
    catch
        throw:Ball -> {caught, Ball};
        exit:Why:Trace -> erlang:raise(error, {was_exit, Why}, Trace)
    after
        How =:= late andalso throw(from_after)
    end.

act(throw) -> throw(ball);
act(exit) -> exit(why);
act(error) -> error(oops);
act(Other) -> Other.
