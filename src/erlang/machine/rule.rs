//! The names of the steps.

/// Declares an enum of rules, each with its id in the book.
macro_rules! rules {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        impl $name {
            /// The id of each rule.
            pub const IDS: &[&str] = &[$($id),*];

            /// The rule's id in the book.
            pub fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }
    };
}
pub(in crate::erlang) use rules;

rules! {
    /// A rule of the sequential machine.
    Rule {
        Value = "core.value",
        Return = "core.operand.return",
        ValuesOperand = "core.values.operand",
        TupleOperand = "core.tuple.operand",
        TupleBuild = "core.tuple.build",
        ListTail = "core.list.tail",
        ListHead = "core.list.head",
        ListBuild = "core.list.build",
        MapBase = "core.map.base",
        MapKey = "core.map.key",
        MapValue = "core.map.value",
        MapBuild = "core.map.build",
        MapBadmap = "core.map.badmap",
        MapBadkey = "core.map.badkey",
        BinaryValue = "core.binary.value",
        BinarySize = "core.binary.size",
        BinaryBuild = "core.binary.build",
        Fun = "core.fun",
        ApplyOperator = "core.apply.operator",
        ApplyArgument = "core.apply.argument",
        ApplyClosure = "core.apply.closure",
        ApplyRecursive = "core.apply.recursive",
        ApplyFunction = "core.apply.function",
        ApplyExternal = "core.apply.external",
        ApplyBadfun = "core.apply.badfun",
        ApplyBadarity = "core.apply.badarity",
        CallModule = "core.call.module",
        CallName = "core.call.name",
        CallArgument = "core.call.argument",
        CallBuiltin = "core.call.builtin",
        CallExport = "core.call.export",
        CallUndef = "core.call.undef",
        CallBadarg = "core.call.badarg",
        CallApplyFun = "core.call.apply-fun",
        CallApplyName = "core.call.apply-name",
        CallApplyBadarg = "core.call.apply-badarg",
        PrimopArgument = "core.primop.argument",
        PrimopMatchFail = "core.primop.match-fail",
        PrimopBareAtom = "core.primop.bare-atom",
        PrimopFunctionClause = "core.primop.function-clause",
        PrimopRaise = "core.primop.raise",
        PrimopRawRaise = "core.primop.raw-raise",
        PrimopRawRaiseBadarg = "core.primop.raw-raise-badarg",
        PrimopBuildStacktrace = "core.primop.build-stacktrace",
        PrimopBsInitWritable = "core.primop.bs-init-writable",
        PrimopMarker = "core.primop.marker",
        LetStart = "core.let.start",
        LetBind = "core.let.bind",
        Letrec = "core.letrec",
        DoStart = "core.do.start",
        DoNext = "core.do.next",
        CaseStart = "core.case.start",
        CaseMatch = "core.case.match",
        CaseMismatch = "core.case.mismatch",
        CaseExhausted = "core.case.exhausted",
        GuardTrue = "core.guard.true",
        GuardFalse = "core.guard.false",
        Propagate = "core.propagate",
        TryStart = "core.try.start",
        TryValues = "core.try.values",
        TryCatch = "core.try.catch",
        TryCatchPair = "core.try.catch-pair",
        CatchStart = "core.catch.start",
        CatchValue = "core.catch.value",
        CatchThrow = "core.catch.throw",
        CatchExit = "core.catch.exit",
        CatchError = "core.catch.error",
    }
}
