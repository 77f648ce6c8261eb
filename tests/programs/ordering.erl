%% An insertion sort over one term of each type.
-module(ordering).
-export([main/0]).

main() -> sort([<<1>>, [a], [], #{}, {1, 2}, {9}, atom, 2.5, 3, -1 bsl 70, "a", <<1:1>>, #{a => 1}]).

sort([]) -> [];
sort([X | Rest]) -> insert(X, sort(Rest)).

insert(X, [Y | Rest]) when Y < X -> [Y | insert(X, Rest)];
insert(X, Sorted) -> [X | Sorted].
