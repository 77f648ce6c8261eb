//! The shorthands that split a block in two. The parser expands the others.

use std::mem;

use super::syntax::{Block, Instruction, Name, Port, Program, Statement};

impl Program {
    /// The same program with `c --> l` and `l <-- c` written out as exits and entries.
    pub fn expand(&self) -> Vec<Block<Instruction>> {
        let mut blocks = Vec::new();
        for block in &self.blocks {
            let mut entry = block.entry.clone();
            let mut body = Vec::new();
            for statement in &block.body {
                // No label that a program can spell starts with `#`.
                let next = || Name::from(format!("#{}", blocks.len()));
                let (exit, next_entry) = match statement.item.clone() {
                    Statement::Instruction(instruction) => {
                        body.push(statement.with(instruction));
                        continue;
                    }
                    Statement::Leave(condition, label) => {
                        (Port::Conditional(condition, label, next()), Port::Label(next()))
                    }
                    Statement::Arrive(label, condition) => {
                        (Port::Label(next()), Port::Conditional(condition, label, next()))
                    }
                };
                blocks.push(Block {
                    entry: mem::replace(&mut entry, statement.with(next_entry)),
                    body: mem::take(&mut body),
                    exit: statement.with(exit),
                });
            }
            blocks.push(Block { entry, body, exit: block.exit.clone() });
        }
        blocks
    }
}
