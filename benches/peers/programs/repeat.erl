%% Does the work of another module several times.
-module(repeat).
-export([times/2]).

-spec times(pos_integer(), module()) -> integer().
times(1, Module) -> Module:work();
times(N, Module) -> Module:work(), times(N - 1, Module).
