%% Fills a red-black tree, and walks it.
-module(trees).
-export([work/0]).

-spec work() -> integer().
work() -> total(fill(15000, leaf)).

fill(0, Tree) -> Tree;
fill(N, Tree) ->
    {_, Left, Key, Right} = insert(N * 7919 rem 100003, Tree),
    fill(N - 1, {black, Left, Key, Right}).

insert(X, leaf) -> {red, leaf, X, leaf};
insert(X, {Colour, L, Y, R}) when X < Y -> balance(Colour, insert(X, L), Y, R);
insert(X, {Colour, L, Y, R}) when X > Y -> balance(Colour, L, Y, insert(X, R));
insert(_, Tree) -> Tree.

balance(black, {red, {red, A, X, B}, Y, C}, Z, D) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance(black, {red, A, X, {red, B, Y, C}}, Z, D) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance(black, A, X, {red, {red, B, Y, C}, Z, D}) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance(black, A, X, {red, B, Y, {red, C, Z, D}}) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance(Colour, L, X, R) -> {Colour, L, X, R}.

total(leaf) -> 0;
total({_, L, X, R}) -> total(L) + X + total(R).
