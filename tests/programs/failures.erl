%% The reason for each way in which a match can fail.
-module(failures).
-export([main/0]).

main() -> [try fail(How, 1) catch Class:Reason -> {Class, Reason} end
           || How <- [match, 'case', 'if', 'try', clause, map, generator, filter, 'andalso']].

fail(match, X) -> {_} = X;
fail('case', X) -> case X of 2 -> two end;
fail('if', X) -> if X > 1 -> big end;
fail('try', X) -> try X of 2 -> two catch _ -> caught end;
fail(map, X) -> X#{k => v};
fail(generator, X) -> [Y || Y <- X];
fail(filter, X) -> [Y || Y <- [X], same(Y)];
fail('andalso', X) -> X andalso true.

same(X) -> X.
