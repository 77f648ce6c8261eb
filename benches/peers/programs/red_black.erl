%% Insertion into a red-black tree, whose patterns are deep.
-module(red_black).
-export([work/0]).

-spec work() -> integer().
work() -> height(fill(12000, leaf)).

fill(0, Tree) -> Tree;
fill(N, Tree) -> fill(N - 1, setelement(1, insert(N * 7919 rem 30011, Tree), black)).

insert(Key, leaf) -> {red, leaf, Key, leaf};
insert(Key, {Colour, L, K, R}) when Key < K -> balance({Colour, insert(Key, L), K, R});
insert(Key, {Colour, L, K, R}) when Key > K -> balance({Colour, L, K, insert(Key, R)});
insert(_, Tree) -> Tree.

balance({black, {red, {red, A, X, B}, Y, C}, Z, D}) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance({black, {red, A, X, {red, B, Y, C}}, Z, D}) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance({black, A, X, {red, {red, B, Y, C}, Z, D}}) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance({black, A, X, {red, B, Y, {red, C, Z, D}}}) -> {red, {black, A, X, B}, Y, {black, C, Z, D}};
balance(Tree) -> Tree.

height(leaf) -> 0;
height({_, L, _, R}) -> 1 + max(height(L), height(R)).
