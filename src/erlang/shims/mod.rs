//! Small modules of our own in place of those of OTP that need a whole system running.

use super::atom::Atom;
use super::syntax::{self, Module, Nesting, Unit};

const SHIMS: [(&str, &str); 3] = [
    ("io", include_str!("io.core")),
    ("logger", include_str!("logger.core")),
    ("error_logger", include_str!("error_logger.core")),
];

/// The shim of this name, if there is one.
pub(super) fn module(name: Atom) -> Option<Module> {
    let (_, text) = SHIMS.iter().find(|(shim, _)| *shim == name.text())?;
    match syntax::parse(text, Nesting::DEFAULT).ok()? {
        Unit::Modules(mut modules) => Some(modules.pop()?.item),
        Unit::Expr(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::erlang::Program;

    #[test]
    fn every_shim_loads() {
        let program = Program::default();
        for (name, _) in SHIMS {
            assert!(matches!(program.module(Atom::new(name)), Ok(Some(_))), "{name}");
        }
    }
}
