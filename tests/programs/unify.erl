%% Unification: repeated variables in patterns, and a throw to get out.
-module(unify).
-export([main/0]).

main() -> [catch unify(A, B, []) || {A, B} <- [
    {{f, {var, x}, b}, {f, a, {var, y}}}, {{f, {var, x}, {var, x}}, {f, a, b}}, {[{var, x}], [{g, c}]}]].

unify(Same, Same, Known) -> Known;
unify({var, Name}, Term, Known) ->
    case lists:keyfind(Name, 1, Known) of
        {Name, Bound} -> unify(Bound, Term, Known);
        false -> [{Name, Term} | Known]
    end;
unify(Term, {var, _} = Var, Known) -> unify(Var, Term, Known);
unify(A, B, Known) when tuple_size(A) =:= tuple_size(B) -> unify(tuple_to_list(A), tuple_to_list(B), Known);
unify([A | As], [B | Bs], Known) -> unify(As, Bs, unify(A, B, Known));
unify(A, B, _) -> throw({clash, A, B}).
