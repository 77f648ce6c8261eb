//! The code for functions and for let-definitions.

use std::collections::BTreeSet;

use super::code::{Blame, Code, Line, Source, equal, has_bits, memory, not, unequal, variable};
use super::patterns::{cons, copy};
use super::{ARGUMENT, Compiler, FLAG, RESULT, STACK, register, registers, subroutine};
use crate::rfl::restrictions::COPY;
use crate::rfl::syntax::{Let, Name, Pattern, Repetition, Rule, Shape};
use crate::rfl::{Body, Function};
use crate::ril::Direction;
use crate::ril::syntax::{
    Assignment, Comparison, Condition, Instruction, Operator, Port, Statement,
};

impl Compiler {
    pub(super) fn function(&mut self, function: &Function) -> Code {
        let name = subroutine(&function.name);
        let Body::Rules(rules) = &function.body else { return add().subroutine(&name) };
        let label = |side, number: usize| Name::from(format!("{side}{number}_{}", function.name));
        let (mut ways_in, mut ways_out, mut bodies) = <(Code, Code, Code)>::default();
        for (rule, number) in rules.iter().zip(1..) {
            let (entry, exit) = (label("in", number), label("out", number));
            ways_in = ways_in.then(self.select(&rule.input, ARGUMENT, entry.clone()));
            ways_out = ways_out.then(self.select(&rule.output, RESULT, exit.clone()));
            bodies = (bodies.line(Line::Entry(Port::Label(entry))))
                .then(self.rule(rule))
                .line(Line::Exit(Port::Label(exit)));
        }
        let head = ways_in.assert(unequal(FLAG, 0), Blame::NoRule).then(ways_out.inverse());
        head.subroutine(&name).then(bodies)
    }

    /// Jumps, with the flag set, if the value in `v` matches.
    fn select(&mut self, pattern: &Pattern, v: &str, label: Name) -> Code {
        let mut code = Code::default();
        // Inverted, this is the last thing a rule does, and only a guard can fail of what was built.
        if pattern.parts().any(|part| matches!(part.item, Shape::Guard(..))) {
            code = code.assert(equal(FLAG, 0), Blame::Mismatch(v.into(), pattern.span));
        }
        code.then(self.test(pattern, v)).statement(Statement::Leave(unequal(FLAG, 0), label))
    }

    fn rule(&mut self, rule: &Rule) -> Code {
        let mut code =
            comment("match", &rule.input).toggle(FLAG).then(self.take(&rule.input, ARGUMENT));
        let mut live: BTreeSet<&Name> = names(&rule.input).collect();
        for definition in &rule.lets {
            for name in names(&definition.used) {
                live.remove(name);
            }
            code = code
                .line(Line::Comment(definition.to_string()))
                .then(self.definition(definition, &live));
            live.extend(names(&definition.defined));
        }
        let build = self.take(&rule.output, RESULT).inverse();
        code.then(comment("build", &rule.output)).then(build).toggle(FLAG)
    }

    /// `live` are the variables that must outlast it.
    fn definition(&mut self, definition: &Let, live: &BTreeSet<&Name>) -> Code {
        if let Some(code) = plain_copy(definition) {
            return code;
        }
        let Let { defined, repetition, callee, direction, used } = definition;
        let (from, to) = registers(*direction);
        let save = save(live);
        let call = Code::default().call(*direction, &subroutine(&callee.item));
        let call = call.blame(Blame::Call(callee.span));
        let (work, to) = match repetition {
            Repetition::Once => (call, to),
            Repetition::Loop => (self.repeat(used, call.exchange(from, to), defined, from), from),
        };
        let build = self.matching(used, from).inverse();
        build.then(save.clone()).then(work).then(save.inverse()).then(self.matching(defined, to))
    }

    /// Does `step` to the value in `v`, which matches `start`, until it matches `goal`.
    fn repeat(&mut self, start: &Pattern, step: Code, goal: &Pattern, v: &str) -> Code {
        let (again, done) = (self.label(), self.label());
        Code::default()
            .toggle(FLAG)
            .statement(Statement::Arrive(again.clone(), equal(FLAG, 0)))
            .then(self.test(start, v))
            .assert(equal(FLAG, 0), Blame::Loop(v.into(), [start.span, goal.span]))
            .then(self.test(goal, v))
            .statement(Statement::Leave(unequal(FLAG, 0), done.clone()))
            .then(step)
            .line(Line::Exit(Port::Label(again)))
            .line(Line::Entry(Port::Label(done)))
            .toggle(FLAG)
    }
}

/// `let x :: y = copy x in` and its inverse need no pair, and no call of a function.
fn plain_copy(definition: &Let) -> Option<Code> {
    let (one, _, two) = definition.read(definition.direction);
    let (Shape::Variable(name), Shape::Pair(fields)) = (&one.item, &two.item) else { return None };
    let [Shape::Variable(same), Shape::Variable(twin)] = fields.each_ref().map(|it| &it.item)
    else {
        return None;
    };
    let is_copy = &*definition.callee.item == COPY && definition.repetition == Repetition::Once;
    (is_copy && same == name && twin != name).then(|| {
        let (name, twin) = (register(name), register(twin));
        let blame =
            Blame::Unequal([name.as_str().into(), twin.as_str().into()], definition.callee.span);
        let code = copy(&name, &twin).assert(equal(&name, &*twin), blame);
        if definition.direction == Direction::Forward { code } else { code.inverse() }
    })
}

/// The words for a and b are 2a + 1 and 2b + 1, so adding the first less one adds a to b.
fn add() -> Code {
    let open = |v| {
        Code::default()
            .assert(not(has_bits(v, 3)), Blame::NoRule)
            .then(cons(v).inverse())
            .assert(has_bits("consA", 1), Blame::NoRule)
            .assert(has_bits("consD", 1), Blame::NoRule)
    };
    let sum = open(ARGUMENT).combine("consD", Assignment::Add, ("consA", Operator::Minus, 1));
    sum.then(open(RESULT).inverse())
}

/// Moves variables to the stack, which may use every address above the heap.
fn save(live: &BTreeSet<&Name>) -> Code {
    let pushes = live.iter().fold(Code::default(), |code, name| code.then(push(&register(name))));
    let above = Condition(variable(STACK), Comparison::Greater, "heapEnd".operand());
    if live.is_empty() { pushes } else { pushes.assert(above, Blame::StackFull) }
}

pub(super) fn push(v: &str) -> Code {
    Code::default().instruction(Instruction::Exchange(variable(v), memory(STACK))).add(STACK, 4)
}

fn names(pattern: &Pattern) -> impl Iterator<Item = &Name> {
    pattern.variables().map(|(name, _)| name)
}

fn comment(verb: &str, pattern: &Pattern) -> Code {
    Code::default().line(Line::Comment(format!("{verb} {pattern}")))
}
