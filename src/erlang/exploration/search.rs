//! The breadth-first walk over states.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::facts::{Access, Facts, Kind, Resource, dying};
use super::reduction::{Moves, Planner, fate};
use super::settle::Settler;
use super::store::Store;
use super::{Bounds, Edge, Exploration, Goal, Incomplete, Trail, Trails, Visit};
use crate::erlang::exception::Class;
use crate::erlang::machine::{Machine, Stop};
use crate::erlang::outcome::Outcome;
use crate::erlang::processes::{FIRST, Move, Names, Next, Node, OUTSIDE, Signal, Status, World};
use crate::erlang::run;
use crate::erlang::term::Pid;

/// How often each agent has a turn at moves that need no choice before a state is kept, and how
/// many it takes in a turn. States have to be kept now and then for a loop to be seen.
const TURNS: usize = 8;

/// A node that is being explored.
#[derive(Clone)]
struct State<'p> {
    node: Node<'p>,
    /// Whether the first process has come to its end, or the search has given up on some process.
    /// Such a process is left spinning, since the others could do all that they do before its
    /// next step, and that may still end the first process in another way.
    is_over: bool,
    trail: Trail,
}

struct Search<'p> {
    start: Node<'p>,
    goal: Goal,
    bounds: Bounds,
    names: Names,
    facts: Facts,
    store: Store<'p>,
    settler: Settler<'p>,
    known: FxHashMap<Box<[u32]>, NodeIndex>,
    frontier: VecDeque<(NodeIndex, State<'p>)>,
    /// The state and the move that are being worked on.
    origin: (NodeIndex, Option<Move>),
    found: Exploration,
}

pub(super) fn search(machine: Machine, goal: Goal, bounds: Bounds) -> Exploration {
    let mut start = Node::new(machine.clone());
    if goal == Goal::Observations {
        start.admit(OUTSIDE, machine);
        start.process_mut(OUTSIDE).next = Next::Spin;
    }
    let (outcomes, graph, endings, trails) =
        (FxHashMap::default(), DiGraph::new(), Vec::new(), Trails::default());
    let found = Exploration { outcomes, graph, endings, trails, incomplete: None };
    let (facts, store, settler, known, frontier, origin) = Default::default();
    let names = Names::tabled();
    let mut search = Search {
        start,
        goal,
        bounds,
        names,
        facts,
        store,
        settler,
        known,
        frontier,
        origin,
        found,
    };
    // A walk that has gone wrong still learns, so it goes on for twice as long as the last.
    let mut patience = 100;
    while !search.walk(patience) {
        patience = patience.max(2 * search.known.len());
    }
    search.found
}

impl<'p> Search<'p> {
    /// Walks the states, and says whether there is no need to start again.
    fn walk(&mut self, patience: usize) -> bool {
        self.facts.begin_search();
        self.known.clear();
        self.frontier.clear();
        self.found.graph.clear();
        self.found.endings.clear();
        self.origin = Default::default();
        let first = self.first_state();
        self.keep(first);
        loop {
            while let Some((index, state)) = self.frontier.pop_front() {
                if self.known.len() > self.bounds.states {
                    self.found.incomplete = Some(Incomplete::States(self.bounds.states));
                    self.classify();
                    return true;
                } else if self.facts.is_stale && self.known.len() > patience {
                    return false;
                }
                let chosen = self.bounds.reduce.then(|| self.planner(&state.node).choose());
                self.expand(index, &state, chosen.flatten());
            }
            if self.facts.is_stale {
                return false;
            } else if !self.expand_traps() {
                self.classify();
                return true;
            }
        }
    }

    fn first_state(&mut self) -> State<'p> {
        let mut state = State { node: self.start.clone(), is_over: false, trail: Trail::default() };
        self.settle(&mut state, FIRST);
        state
    }

    fn planner<'a>(&'a mut self, node: &'a Node<'p>) -> Planner<'a, 'p> {
        let (facts, liveness) = (&mut self.facts, &mut self.store.parts.liveness);
        Planner { node, goal: self.goal, facts, liveness }
    }

    /// Tries some moves of a state, or else all.
    fn expand(&mut self, index: NodeIndex, state: &State<'p>, moves: Option<Moves>) {
        self.found.graph[index].is_full = moves.is_none();
        let moves = moves.unwrap_or_else(|| self.planner(&state.node).all());
        for step in moves {
            self.origin = (index, Some(step));
            let mut next = state.clone();
            let arrived = self.take(&mut next, step);
            if self.bounds.reduce {
                self.hurry(&mut next);
            }
            let target = self.keep(next);
            self.found.graph.add_edge(index, target, Edge { step, arrived });
        }
    }

    /// Takes the moves that need no choice.
    fn hurry(&mut self, state: &mut State<'p>) {
        for _ in 0..TURNS {
            let mut has_moved = false;
            for agent in state.node.agents().collect::<SmallVec<[Pid; 16]>>() {
                for _ in 0..TURNS {
                    let Some(step) = self.planner(&state.node).eager(agent) else { break };
                    self.take(state, step);
                    has_moved = true;
                }
            }
            if !has_moved {
                break;
            }
        }
    }

    /// Takes a move and the sequential steps after it, and gives the signal that arrived.
    fn take(&mut self, state: &mut State<'p>, step: Move) -> Option<Signal> {
        let (node, agent) = (&mut state.node, step.agent());
        if let (Move::Arrives { from, to: OUTSIDE }, Goal::Observations) = (step, self.goal) {
            state.trail = self.found.trails.extend(state.trail, step, None);
            return Some(node.withdraw(from, OUTSIDE));
        }
        if !matches!(step, Move::Arrives { .. }) {
            self.facts.learn(agent, self.facts.footprint(node, agent));
        }
        let event = node.take(step, &mut World { names: &mut self.names, now: 0 });
        state.trail = self.found.trails.extend(state.trail, step, event.named);

        let inbox = |(to, signal): &(Pid, Signal)| Resource::Inbox(*to, Kind::of(signal));
        self.facts.learn(agent, event.sent.iter().map(inbox).map(Access::Write));
        if let Some(process) = node.process(agent) {
            if event.ended.is_some() {
                self.facts.learn(agent, dying(process));
            }
            event.named.inspect(|name| self.facts.learn_origin(*name, process));
        }
        let is_flood = |(to, _): &(Pid, _)| node.ether[&(*to, agent)].len() > self.bounds.signals;
        if event.sent.iter().any(is_flood) && node.process(agent).is_some() {
            self.found.incomplete.get_or_insert(Incomplete::Signals(self.bounds.signals));
            state.set_aside(agent);
        }
        self.settle(state, agent);
        event.named.inspect(|child| self.settle(state, Pid(*child)));
        event.arrived
    }

    /// Brings a process to its next effect, and notes the outcome if that is one.
    fn settle(&mut self, state: &mut State<'p>, pid: Pid) {
        if let Status::Computing = state.node.status(pid) {
            let process = state.node.process_mut(pid);
            if let Err(limit) =
                self.settler.settle(process, &mut self.store.parts, self.bounds.stretch)
            {
                self.found.incomplete.get_or_insert(Incomplete::Stretch(limit));
                return state.set_aside(pid);
            }
        }
        let Some(process) = state.node.process(pid) else { return };
        let is_first = pid == FIRST && self.goal == Goal::Outcomes;
        let outcome = match (state.node.status(pid), &process.next) {
            (Status::Halted(Stop::Stuck | Stop::Values(_)), _) if !is_first => None,
            (Status::Halted(stop), _) => Some(run::outcome(stop.clone())),
            (_, Next::End(Ok(value))) if is_first => Some(Ok(Outcome::Value(value.clone()))),
            (_, Next::End(Err(it))) if is_first => {
                Some(Ok(Outcome::Exception(it.class, it.reason.clone())))
            }
            _ => None,
        };
        match outcome {
            Some(Ok(outcome)) => self.note(outcome, state.trail, Some(Move::Acts(pid))),
            Some(Err(limit)) => {
                self.found.incomplete.get_or_insert(Incomplete::Stretch(limit));
            }
            None => return self.forget_mail(state, pid),
        }
        state.set_aside(pid);
        self.forget_mail(state, pid);
    }

    /// Empties a mailbox that nobody will read.
    fn forget_mail(&mut self, state: &mut State<'p>, pid: Pid) {
        if matches!(state.node.status(pid), Status::Spinning | Status::Halted(_))
            && self.facts.users(Access::Write(Resource::Inside(pid))).next().is_none()
        {
            let process = state.node.process_mut(pid);
            if !matches!(process.next, Next::Receive(_)) {
                process.mailbox = Default::default();
            }
        }
    }

    /// Notes an outcome that comes about by a last move after a run.
    fn note(&mut self, outcome: Outcome, trail: Trail, last: Option<Move>) {
        self.found.endings.push((self.origin.0, self.origin.1, outcome.clone()));
        if let Entry::Vacant(entry) = self.found.outcomes.entry(outcome) {
            entry.insert(last.map_or(trail, |last| self.found.trails.extend(trail, last, None)));
        }
    }

    /// The index of a state, which joins the frontier if it is new.
    fn keep(&mut self, mut state: State<'p>) -> NodeIndex {
        let mut row = self.store.node(&mut state.node);
        row.push(state.is_over.into());
        let index = match self.known.entry(row.into()) {
            Entry::Occupied(known) => return *known.get(),
            Entry::Vacant(new) => *new.insert(NodeIndex::new(self.found.graph.node_count())),
        };
        let State { ref node, is_over, trail } = state;
        let mut can_end = is_over;
        for (from, _) in node.channels_to(FIRST) {
            let step = Move::Arrives { from, to: FIRST };
            if let (Goal::Outcomes, Some(reason)) = (self.goal, fate(node, step)) {
                (self.origin, can_end) = ((index, Some(step)), true);
                self.note(Outcome::Exception(Class::Exit, reason), trail, Some(step));
            }
        }
        let spins = node.processes().any(|process| matches!(process.next, Next::Spin));
        self.found.graph.add_node(Visit { trail, is_over, can_end, spins, is_full: false });
        self.frontier.push_back((index, state));
        index
    }

    /// The sets of states that a run cannot leave, and in which it can get from any to any.
    fn traps(&self) -> Vec<Vec<NodeIndex>> {
        let graph = &self.found.graph;
        let mut components = kosaraju_scc(graph);
        let mut component = vec![0; graph.node_count()];
        for (number, states) in components.iter().enumerate() {
            states.iter().for_each(|state| component[state.index()] = number);
        }
        let stays = |state: &NodeIndex| {
            graph.neighbors(*state).all(|next| component[next.index()] == component[state.index()])
        };
        components.retain(|states| states.iter().all(stays));
        components
    }

    fn is_loop(&self, trap: &[NodeIndex]) -> bool {
        self.found.graph.neighbors(trap[0]).next().is_some()
    }

    /// A move can be put off all the way round a loop, and so for ever. This tries every move
    /// at one state of each loop that has no way out, and says whether there was such a loop.
    fn expand_traps(&mut self) -> bool {
        let mut traps = self.traps();
        traps.retain(|it| {
            self.is_loop(it) && !it.iter().any(|state| self.found.graph[*state].is_full)
        });
        for index in traps.iter().filter_map(|trap| trap.iter().min().copied()) {
            // States are not kept whole, so this one is reached again.
            let (endings, mut state) = (self.found.endings.len(), self.first_state());
            for (step, _) in self.found.trails.schedule(self.found.graph[index].trail).0 {
                self.take(&mut state, step);
            }
            self.found.endings.truncate(endings);
            self.expand(index, &state, None);
        }
        !traps.is_empty()
    }

    /// Notes the traps in which the first process never ends.
    fn classify(&mut self) {
        if self.goal == Goal::Observations || self.facts.is_stale {
            return;
        }
        // The frontier is the newest states, and where they lead is not known.
        let unexplored = self.found.graph.node_count() - self.frontier.len();
        let is_cut_short = matches!(self.found.incomplete, Some(Incomplete::States(_)));
        for trap in self.traps() {
            let (graph, is_loop) = (&self.found.graph, self.is_loop(&trap));
            let is_certain = !is_cut_short || !is_loop && trap[0].index() + 1 < unexplored;
            if let Some(&state) = trap.iter().min()
                && is_certain
                && !trap.iter().any(|state| graph[*state].can_end)
            {
                let moves = is_loop || graph[state].spins;
                self.origin = (state, None);
                self.note(
                    if moves { Outcome::Diverges } else { Outcome::Deadlock },
                    graph[state].trail,
                    None,
                );
            }
        }
    }
}

impl State<'_> {
    fn set_aside(&mut self, pid: Pid) {
        self.node.process_mut(pid).next = Next::Spin;
        self.is_over = true;
    }
}
