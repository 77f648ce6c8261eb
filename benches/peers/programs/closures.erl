%% Composes, captures and applies funs.
-module(closures).
-export([work/0]).

-spec work() -> integer().
work() -> rounds(2000, 0).

rounds(0, Sum) -> Sum;
rounds(N, Sum) ->
    Pipeline = chain(50, fun(X) -> X + N end),
    rounds(N - 1, (Pipeline(Sum) + Pipeline(N)) rem 1000003).

chain(0, F) -> F;
chain(K, F) -> chain(K - 1, compose(F, fun(X) -> X bxor K end)).

compose(F, G) -> fun(X) -> G(F(X)) end.
