%% Numbers as funs: closures that make closures.
-module(church).
-export([main/0]).

main() ->
    Zero = fun(_) -> fun(X) -> X end end,
    Succ = fun(N) -> fun(F) -> fun(X) -> F((N(F))(X)) end end end,
    Two = Succ(Succ(Zero)),
    Three = Succ(Two),
    Times = fun(M, N) -> fun(F) -> M(N(F)) end end,
    [(N(fun(X) -> X + 1 end))(0) || N <- [Zero, Times(Two, Three), Three(Two)]].
