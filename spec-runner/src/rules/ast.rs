//! The notation as it is written.

/// A pattern, or a term to be built: only its place in a rule says which.
#[derive(Clone, Debug)]
pub struct Term {
    pub form: Form,
    pub parts: Vec<Term>,
    /// The byte offset in the block.
    pub at: usize,
}

/// The parser reads every name as a `Variable` or a `Call`. Resolution finds the `Node`s among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Variable(String),
    Call(String),
    Node(String),
    List,
    Tuple,
    /// `first :: rest`
    Cons,
    /// `part...`
    Repeat,
    Number(i64),
    Text(String),
    Hole,
    Wildcard,
}

/// Terms are equal when they read the same, wherever they stand.
impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        self.form == other.form && self.parts == other.parts
    }
}

impl Term {
    pub fn leaf(form: Form, at: usize) -> Self {
        Self { form, parts: Vec::new(), at }
    }

    pub fn is_repeat(&self) -> bool {
        self.form == Form::Repeat
    }

    pub fn constructor(&self) -> Option<&str> {
        match &self.form {
            Form::Node(name) => Some(name),
            _ => None,
        }
    }

    pub fn function(&self) -> Option<&str> {
        match &self.form {
            Form::Call(name) => Some(name),
            _ => None,
        }
    }

    /// This term and all the terms in it, outermost first.
    pub fn subterms(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.parts.iter().flat_map(Self::subterms)).collect()
    }

    /// Each occurrence of a metavariable.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.subterms().into_iter().filter_map(|term| match &term.form {
            Form::Variable(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

/// Terms set among symbols, such as `Γ ⊢ e` or `a = b`.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    /// The symbols, with `_` for each term and a space between any two: `_ ⊢ _`.
    pub shape: String,
    pub terms: Vec<Term>,
}

impl Statement {
    pub fn at(&self) -> usize {
        self.terms.first().map_or(0, |term| term.at)
    }

    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().flat_map(Term::variables)
    }
}

/// The statements that belong to the notation, by their shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
pub enum Test {
    #[strum(serialize = "_")]
    Holds,
    #[strum(serialize = "_ = _")]
    Equal,
    #[strum(serialize = "_ ≠ _")]
    Unequal,
    #[strum(serialize = "_ < _")]
    Less,
    #[strum(serialize = "_ ≤ _")]
    AtMost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Premise {
    pub statement: Statement,
    pub negated: bool,
    /// How many times `...` follows.
    pub repeats: usize,
}

/// A rule, or an equation with its conditions.
#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    pub conclusion: Statement,
    pub premises: Vec<Premise>,
}

/// Text between backticks.
#[derive(Clone, Debug)]
pub struct Template {
    pub pieces: Vec<Piece>,
    pub at: usize,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Literal(String),
    Variable { name: String, separator: Option<String> },
}

#[derive(Clone, Debug)]
pub struct Alternative {
    pub term: Term,
    pub template: Option<Template>,
}

/// What a relation promises about its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    /// Nothing: a configuration may have many steps.
    Free,
    /// At most one step from each configuration.
    Deterministic,
    /// At most one step from each configuration, and at most one to it.
    Reversible,
}

/// One entry of a block: a line that is not indented, with those that continue it.
#[derive(Clone, Debug)]
pub enum Item {
    Sort { name: String, stems: Vec<Term>, alternatives: Vec<Alternative> },
    Show(Term, Template),
    Relation { name: String, statement: Statement, discipline: Discipline },
    Helper(Term),
    Inverse(Term, Term),
    Rule(Inference),
    Equation(Inference),
    Example(Premise),
}
