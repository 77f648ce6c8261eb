//! Gathers the declarations of a namespace, in whatever order they come, into its signature.

use rustc_hash::FxHashSet;

use super::ast::{Alternative, Discipline, Form, Item, Statement, Template, Term, Test};
use super::block::{Block, Mistake};
use super::builtins::{FALSE, TRUE};
use super::show::Layout;
use super::signature::{Arity, Callee, Constructor, Function, Mode, Relation, Signature, Sort};
use super::trees::{HOLE, LIST, NUMBER, TEXT, TUPLE};

impl Signature {
    /// The first pass: learns the names that an item introduces.
    pub fn declare(&mut self, item: &Item) -> Result<(), Mistake> {
        match item {
            Item::Sort { name, stems, alternatives } => {
                let sort = self.sort_named(name).unwrap_or_else(|| {
                    self.sorts.push(Sort { name: name.clone(), heads: None });
                    self.sorts.len() - 1
                });
                stems.iter().try_for_each(|stem| self.declare_stem(stem, sort))?;
                let mut shown = alternatives.iter().filter(|a| a.template.is_some());
                shown.try_for_each(|alternative| self.declare_constructor(&alternative.term))
            }
            Item::Relation { name, statement, discipline } => {
                self.declare_relation(name, statement, *discipline)
            }
            Item::Helper(call) => self.declare_function(call, true),
            _ => Ok(()),
        }
    }

    /// Declares `True` and `False`, unless the book gave them templates of its own.
    pub fn declare_truth(&mut self) {
        for name in [TRUE, FALSE] {
            if self.constructor(name).is_none() {
                self.add_constructor(name, Vec::new());
            }
        }
    }

    /// Declares a function by its first equation, and checks that each belongs in its block.
    pub fn declare_equation(&mut self, block: &Block, equation: &Statement) -> Result<(), Mistake> {
        let (_, name) = block.names();
        let mistake = |message| Err(Mistake::new(equation.at(), message));
        if equation.shape.parse() != Ok(Test::Equal)
            || equation.terms[0].form != Form::Call(name.to_owned())
        {
            return mistake(format!("expected an equation `{name}(…) = …`, or an example"));
        }
        match self.function(name) {
            None => self.declare_function(&equation.terms[0], false),
            Some(id) if self.functions[id].is_helper => {
                mistake(format!("`{name}` is a helper, so it has examples but no equations"))
            }
            Some(_) => Ok(()),
        }
    }

    /// The second pass: takes in a resolved item, which may refer to names declared anywhere.
    /// Adds to `inclusions` each sort that it makes part of another, as (whole, part).
    pub fn define(
        &mut self,
        item: &Item,
        inclusions: &mut Vec<(usize, usize)>,
    ) -> Result<(), Mistake> {
        match item {
            Item::Sort { name, alternatives, .. } => {
                let Some(sort) = self.sort_named(name) else { return Ok(()) };
                alternatives.iter().try_for_each(|a| self.define_alternative(sort, a, inclusions))
            }
            Item::Show(pattern, template) => self.add_layout(pattern, template, true),
            Item::Inverse(f, g) => {
                let (f, g) = (self.declared_function(f)?, self.declared_function(g)?);
                self.functions[f].inverse = Some(Callee::Declared(g));
                self.functions[g].inverse = Some(Callee::Declared(f));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Gives each sort the trees of those that it includes, directly or not.
    pub fn close_sorts(&mut self, inclusions: &[(usize, usize)]) {
        for _ in 0..self.sorts.len() {
            for &(whole, part) in inclusions {
                match (self.sorts[part].heads.clone(), &mut self.sorts[whole].heads) {
                    (Some(more), Some(heads)) => heads.extend(more),
                    (_, heads) => *heads = None,
                }
            }
        }
    }

    fn sort_named(&self, name: &str) -> Option<usize> {
        self.sorts.iter().position(|sort| sort.name == name)
    }

    fn declared_function(&self, name: &Term) -> Result<usize, Mistake> {
        let found = if let Form::Variable(name) = &name.form { self.function(name) } else { None };
        found.ok_or_else(|| Mistake::new(name.at, "this is not a function that the book declares"))
    }

    fn declare_stem(&mut self, stem: &Term, sort: usize) -> Result<(), Mistake> {
        let Form::Variable(name) = &stem.form else { return Ok(()) };
        if name.ends_with(|c: char| c.is_numeric() || c == '\'') {
            return Err(Mistake::new(stem.at, "a stem cannot end in a digit or a prime"));
        }
        let owner = *self.stems.entry(name.clone()).or_insert(sort);
        if owner != sort {
            let message = format!("`{name}` already stands for {}", self.sorts[owner].name);
            return Err(Mistake::new(stem.at, message));
        }
        Ok(())
    }

    fn declare_constructor(&mut self, term: &Term) -> Result<(), Mistake> {
        let mistake = |message| Err(Mistake::new(term.at, message));
        match &term.form {
            Form::Variable(name) | Form::Call(name) if name.starts_with(char::is_uppercase) => {
                if self.constructor(name).is_some() {
                    return mistake(format!("`{name}` already has a template"));
                }
                self.add_constructor(name, term.parts.clone());
                Ok(())
            }
            _ => mistake("a template follows a constructor, which starts with a capital".into()),
        }
    }

    fn add_constructor(&mut self, name: &str, parameters: Vec<Term>) {
        self.constructor_ids.insert(name.to_owned(), self.constructors.len());
        self.constructors.push(Constructor { name: name.to_owned(), parameters });
    }

    fn declare_function(&mut self, call: &Term, is_helper: bool) -> Result<(), Mistake> {
        let mistake = |message| Err(Mistake::new(call.at, message));
        match &call.form {
            Form::Call(name) if self.function(name).is_some() => {
                mistake(format!("`{name}` is declared twice"))
            }
            Form::Call(name) if !name.starts_with(char::is_uppercase) => {
                let (name, arity) = (name.clone(), Arity::of(&call.parts));
                self.functions.push(Function { name, arity, is_helper, inverse: None });
                Ok(())
            }
            _ => mistake("expected a lower-case name with arguments".into()),
        }
    }

    fn declare_relation(
        &mut self,
        name: &str,
        statement: &Statement,
        discipline: Discipline,
    ) -> Result<(), Mistake> {
        let mistake = |message| Err(Mistake::new(statement.at(), message));
        let (shape, terms) = (statement.shape.clone(), statement.terms.len());
        if shape.parse::<Test>().is_ok()
            || self.relations.iter().any(|other| other.name == name || other.shape == shape)
        {
            return mistake(format!("the name `{name}` or the form `{shape}` is already taken"));
        }
        if !(1..=Mode::MAX_TERMS).contains(&terms) {
            return mistake(format!("a relation has from 1 to {} terms", Mode::MAX_TERMS));
        }
        let before_arrow = shape.chars().take_while(|&c| !is_arrow(c)).filter(|&c| c == '_');
        let left = before_arrow.count().checked_sub(1).filter(|left| left + 1 < terms);
        if left.is_none() && discipline != Discipline::Free {
            return mistake("a relation with no arrow between its terms takes no steps".into());
        }
        self.relations.push(Relation { name: name.to_owned(), shape, discipline, terms, left });
        Ok(())
    }

    fn define_alternative(
        &mut self,
        sort: usize,
        Alternative { term, template }: &Alternative,
        inclusions: &mut Vec<(usize, usize)>,
    ) -> Result<(), Mistake> {
        if let Some(template) = template {
            self.add_layout(term, template, false)?;
        }
        let head = match &term.form {
            Form::Variable(name) if name == "number" => Some(NUMBER),
            Form::Variable(name) if name == "text" => Some(TEXT),
            Form::Variable(name) => {
                let part =
                    self.sort_of(name).or_else(|| self.sort_named(name)).ok_or_else(|| {
                        let message = format!("`{name}` is not declared, and has no template here");
                        Mistake::new(term.at, message)
                    })?;
                inclusions.push((sort, part));
                None
            }
            _ => Some(head_of(term)?),
        };
        self.sorts[sort].heads.get_or_insert_with(FxHashSet::default).extend(head.map(Into::into));
        Ok(())
    }

    fn add_layout(
        &mut self,
        pattern: &Term,
        template: &Template,
        is_special: bool,
    ) -> Result<(), Mistake> {
        let layout = Layout::new(pattern, template, is_special)?;
        let layouts = self.layouts.entry(head_of(pattern)?.to_owned()).or_default();
        layouts.push(layout);
        layouts.sort_by_key(|layout| !layout.is_special);
        Ok(())
    }
}

/// Any of Unicode's arrows, or the dash that starts a labelled one.
fn is_arrow(c: char) -> bool {
    matches!(c, '—' | '←'..='⇿' | '⟰'..='⟿' | '⤀'..='⥿')
}

/// The head of every tree that a term can match.
pub fn head_of(term: &Term) -> Result<&str, Mistake> {
    match &term.form {
        Form::Node(name) => Ok(name),
        Form::List | Form::Cons => Ok(LIST),
        Form::Tuple => Ok(TUPLE),
        Form::Hole => Ok(HOLE),
        _ => Err(Mistake::new(term.at, "expected a constructor, a list, a tuple or □")),
    }
}
