//! The syntax tree: what was written, with names as names.

use num_bigint::BigInt;

use crate::diagnostic::Span;
use crate::erlang::atom::Atom;

/// A piece of syntax with its place and its annotations: `( item -| [annotations] )`.
#[derive(Clone, Debug)]
pub struct Node<T> {
    /// The syntax itself.
    pub item: T,
    /// Where it was written, without its annotations.
    pub span: Span,
    /// Constant expressions that say something about it.
    pub annotations: Vec<Node<Expr>>,
    /// On a head of a list other than the first, the annotations of the cons that it starts.
    /// Keeping them here lets a chain stay flat however it is annotated.
    pub cons_annotations: Box<[Node<Expr>]>,
}

impl<T> Node<T> {
    /// Syntax with a place and no annotations.
    pub fn new(item: T, span: Span) -> Self {
        Self { item, span, annotations: Vec::new(), cons_annotations: Box::default() }
    }
}

/// Syntax that was never written has no place and no annotations.
impl<T> From<T> for Node<T> {
    fn from(item: T) -> Self {
        Self::new(item, Span::default())
    }
}

/// Layout makes no difference to a tree, so places are left out.
impl<T: PartialEq> PartialEq for Node<T> {
    fn eq(&self, other: &Self) -> bool {
        self.item == other.item
            && self.annotations == other.annotations
            && self.cons_annotations == other.cons_annotations
    }
}

/// What a source text holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Unit {
    /// One module or more.
    Modules(Vec<Node<Module>>),
    /// A single expression.
    Expr(Node<Expr>),
}

/// `module 'name' [exports] attributes [attributes] definitions end`
#[derive(Clone, Debug, PartialEq)]
pub struct Module {
    /// Its name.
    pub name: Node<Atom>,
    /// The functions that other modules may call.
    pub exports: Vec<Node<FunName>>,
    /// Keys, which may repeat, with constant expressions.
    pub attributes: Vec<(Node<Atom>, Node<Expr>)>,
    /// Its functions.
    pub definitions: Vec<Definition>,
}

/// A variable: `X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub Atom);

/// A function name: `'name'/arity`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunName {
    /// The part before the slash.
    pub name: Atom,
    /// The number of parameters.
    pub arity: u8,
}

impl FunName {
    /// Whether a user means this by `name` or `name/arity`.
    pub fn is_called(self, asked: &str) -> bool {
        let arity = asked.strip_prefix(self.name.text());
        arity.is_some_and(|arity| arity.is_empty() || arity == format!("/{}", self.arity))
    }
}

/// A function of a module: `'module':'name'/arity`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mfa {
    /// The module.
    pub module: Atom,
    /// The function in it.
    pub function: FunName,
}

/// `name = fun`
#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    /// The name that is bound.
    pub name: Node<FunName>,
    /// What it is bound to.
    pub fun: Node<Fun>,
}

/// `fun (parameters) -> body`
#[derive(Clone, Debug, PartialEq)]
pub struct Fun {
    /// At most 255 variables.
    pub parameters: Vec<Node<Var>>,
    /// What an application evaluates.
    pub body: Node<Expr>,
}

/// A literal with no parts. A character is read as an integer, and a string as a list.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    /// `[]`
    Nil,
    /// `'name'`
    Atom(Atom),
    /// `42`
    Integer(BigInt),
    /// `1.5`, always finite.
    Float(f64),
}

/// An expression.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// `X`
    Var(Var),
    /// `'f'/1`
    FunName(FunName),
    /// `42`
    Literal(Literal),
    /// `fun 'm':'f'/1`
    ExternalFun(Mfa),
    /// `fun (X) -> e`
    Fun(Box<Fun>),
    /// `<e, ...>`
    Values(Vec<Node<Expr>>),
    /// `[e, ... | tail]`: a whole chain of conses, with one head or more.
    List(Vec<Node<Expr>>, Box<Node<Expr>>),
    /// `{e, ...}`
    Tuple(Vec<Node<Expr>>),
    /// `~{k => v, ...}~`, or with the map to update, `~{k := v, ... | map}~`
    Map(Vec<Node<Entry>>, Option<Box<Node<Expr>>>),
    /// `#{segment, ...}#`
    Binary(Vec<Node<Segment<Expr>>>),
    /// `let <X, ...> = e in body`
    Let(Vec<Node<Var>>, Box<Node<Expr>>, Box<Node<Expr>>),
    /// `letrec definitions in body`
    Letrec(Vec<Definition>, Box<Node<Expr>>),
    /// `do first second`
    Do(Box<Node<Expr>>, Box<Node<Expr>>),
    /// `case e of clauses end`
    Case(Box<Node<Expr>>, Vec<Node<Clause>>),
    /// `apply fun(arguments)`
    Apply(Box<Node<Expr>>, Vec<Node<Expr>>),
    /// `call module:name(arguments)`
    Call(Box<Node<Expr>>, Box<Node<Expr>>, Vec<Node<Expr>>),
    /// `primop 'name'(arguments)`
    Primop(Node<Atom>, Vec<Node<Expr>>),
    /// `try e of <X, ...> -> body catch <C, R, S> -> handler`
    Try(Box<Try>),
    /// `catch e`
    Catch(Box<Node<Expr>>),
    /// `receive clauses after timeout -> action`
    Receive(Box<Receive>),
}

impl Expr {
    /// The name and the arguments, if this calls a function of `erlang` by a literal name.
    pub fn as_builtin_call(&self) -> Option<(&'static str, &[Node<Self>])> {
        let text = |expr: &Node<Self>| match expr.item {
            Self::Literal(Literal::Atom(atom)) => Some(atom.text()),
            _ => None,
        };
        let Self::Call(module, name, arguments) = self else { return None };
        (text(module)? == "erlang").then_some((text(name)?, arguments))
    }

    /// Whether this is data all the way down, with no variable and nothing to evaluate.
    pub fn is_constant(&self) -> bool {
        let constant = |expr: &Node<Self>| expr.item.is_constant();
        match self {
            Self::Literal(_) | Self::ExternalFun(_) => true,
            Self::List(heads, tail) => heads.iter().all(constant) && constant(tail),
            Self::Tuple(elements) => elements.iter().all(constant),
            Self::Map(entries, None) => entries.iter().all(|Node { item: entry, .. }| {
                entry.kind == EntryKind::Assoc && constant(&entry.key) && constant(&entry.value)
            }),
            Self::Binary(segments) => segments.iter().all(|Node { item: segment, .. }| {
                constant(&segment.value) && constant(&segment.size)
            }),
            _ => false,
        }
    }
}

/// `try expr of <variables> -> body catch <exception> -> handler`
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    /// The expression that is protected.
    pub expr: Node<Expr>,
    /// Bound to its values.
    pub variables: Vec<Node<Var>>,
    /// Evaluated if it gives values.
    pub body: Node<Expr>,
    /// Bound to the parts of its exception.
    pub exception: Vec<Node<Var>>,
    /// Evaluated if it raises.
    pub handler: Node<Expr>,
}

/// `receive clauses after timeout -> action`
#[derive(Clone, Debug, PartialEq)]
pub struct Receive {
    /// Tried against each message.
    pub clauses: Vec<Node<Clause>>,
    /// Milliseconds, or `'infinity'`.
    pub timeout: Node<Expr>,
    /// Evaluated when the time is up.
    pub action: Node<Expr>,
}

/// `<patterns> when guard -> body`
#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    /// One for each value.
    pub patterns: Vec<Node<Pattern>>,
    /// Evaluated if the patterns match.
    pub guard: Node<Expr>,
    /// Evaluated if the guard is `'true'`.
    pub body: Node<Expr>,
}

/// `key => value` or `key := value`
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The key.
    pub key: Node<Expr>,
    /// The arrow.
    pub kind: EntryKind,
    /// The value.
    pub value: Node<Expr>,
}

/// What an entry asks of the map that it goes into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// `=>`: nothing.
    Assoc,
    /// `:=`: that it has the key already.
    Exact,
}

/// `#<value>(size, unit, type, flags)`, where the value is an expression or a pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct Segment<V> {
    /// What the bits stand for.
    pub value: Node<V>,
    /// How many units: an integer, `'all'` or `'undefined'` once evaluated.
    pub size: Node<Expr>,
    /// The three constants after the size.
    pub format: Format,
    /// Their annotations, if any of them has some.
    pub format_annotations: Option<Box<[Vec<Node<Expr>>; 3]>>,
}

/// How a segment's value is laid out in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format {
    /// Bits in a unit, from 1 to 256, or `None` for `'undefined'`.
    pub unit: Option<u16>,
    /// The type.
    pub kind: SegmentKind,
    /// `'unsigned'` unless the flags say otherwise.
    pub sign: Signedness,
    /// `'big'` unless the flags say otherwise.
    pub endian: Endian,
}

/// The type of a segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "each is the atom of the same name")]
pub enum SegmentKind {
    Integer,
    Float,
    Binary,
    Utf8,
    Utf16,
    Utf32,
}

/// Whether an integer segment is read as two's complement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "each is the atom of the same name")]
pub enum Signedness {
    Unsigned,
    Signed,
}

/// The order of a segment's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "each is the atom of the same name")]
pub enum Endian {
    Big,
    Little,
    Native,
}

/// A pattern.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// `X`
    Var(Var),
    /// `42`
    Literal(Literal),
    /// `X = p`
    Alias(Node<Var>, Box<Node<Pattern>>),
    /// `[p, ... | tail]`: a whole chain of conses, with one head or more.
    List(Vec<Node<Pattern>>, Box<Node<Pattern>>),
    /// `{p, ...}`
    Tuple(Vec<Node<Pattern>>),
    /// `~{key := p, ...}~`
    Map(Vec<Node<EntryPattern>>),
    /// `#{segment, ...}#`
    Binary(Vec<Node<Segment<Pattern>>>),
}

/// `key := value`, in a map pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct EntryPattern {
    /// A use of an outer variable, or a constant.
    pub key: Node<Expr>,
    /// What the key's value must match.
    pub value: Node<Pattern>,
}
