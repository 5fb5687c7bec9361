//! A mock host with a few scripts, numbered from 0 as rooms.

use std::{collections::VecDeque, rc::Rc};

use chitter_content::{Content, RoomId, Script, ScriptOwner};
use chitter_game::script::{
    Coercion, Function, Handle, Receiver, ScriptEngine, ScriptFault, ScriptHost, Value,
};
use chitter_script::Engine;

pub(crate) const API: &[Function] = &[
    global("Note", &[Coercion::Any]),
    global("Echo", &[Coercion::Any]),
    global("Typed", &[Coercion::Int, Coercion::Number, Coercion::Str, Coercion::Bool]),
    global("console.log", &[Coercion::Rest]),
    global("Fire", &[Coercion::Int, Coercion::Str]),
    global("Refuse", &[]),
    global("Panic", &[]),
    global("Wait", &[]),
    Function { receiver: Some(Receiver::Actor), name: "Wave", params: &[] },
];

const fn global(name: &'static str, params: &'static [Coercion]) -> Function {
    Function { receiver: None, name, params }
}

pub(crate) fn room(id: i32) -> ScriptOwner {
    ScriptOwner::Room(RoomId(id))
}

pub(crate) fn script(id: i32, source: &str) -> Script {
    Script { path: format!("rooms/{id}.js"), source: source.to_owned() }
}

pub(crate) fn text(text: &str) -> Value {
    Value::Str(text.to_owned())
}

pub(crate) struct World {
    engine: Rc<dyn ScriptEngine>,
    scripts: Rc<[Script]>,
    /// What scripts have passed to the host.
    pub(crate) notes: Vec<Value>,
    /// The faults of hooks that scripts have fired.
    pub(crate) faults: Vec<ScriptFault>,
    /// The script and the hook that were last called or resumed, which any new wait belongs to.
    running: (i32, String),
    /// The oldest comes first.
    waits: VecDeque<(u64, (i32, String))>,
    waits_begun: u64,
}

impl World {
    pub(crate) fn new(sources: &[&str]) -> Self {
        Self::with(Rc::new(Engine::new(API).expect("the table is sound")), sources)
    }

    pub(crate) fn with(engine: Rc<Engine>, sources: &[&str]) -> Self {
        let scripts = (0..).zip(sources).map(|(id, source)| script(id, source)).collect();
        let (notes, faults, running, waits) = Default::default();
        Self { engine, scripts, notes, faults, running, waits, waits_begun: 0 }
    }

    /// Ends the oldest wait, if there is one.
    pub(crate) fn resume(&mut self) -> Option<Result<(), ScriptFault>> {
        let (wait, (id, hook)) = self.waits.pop_front()?;
        self.running = (id, hook.clone());
        Some(Rc::clone(&self.engine).resume(self, &room(id), &hook, wait))
    }

    /// Has the engine drop every wait. They can still be resumed, which must do nothing.
    pub(crate) fn cancel_all(&self) {
        self.waits.iter().for_each(|(wait, (id, _))| self.engine.cancel(&room(*id), *wait));
    }

    /// A fork that has noted nothing yet.
    pub(crate) fn fork(&self) -> Option<Self> {
        let (engine, scripts) = (self.engine.fork()?, self.scripts.clone());
        let (notes, faults, running) = Default::default();
        let (waits, waits_begun) = (self.waits.clone(), self.waits_begun);
        Some(Self { engine, scripts, notes, faults, running, waits, waits_begun })
    }

    /// Gives one script another file.
    pub(crate) fn reload(&mut self, id: i32, script: Script) {
        let mut content = Content::default();
        content.scripts.insert(room(id), script.clone());
        self.engine.reload(&content, &[room(id)].into());
        Rc::make_mut(&mut self.scripts)[id as usize] = script;
    }

    /// Starts a script as the game would, and says whether that was still to be done.
    pub(crate) fn start(&mut self, id: i32) -> Result<bool, ScriptFault> {
        let (engine, scripts) = (self.engine.clone(), self.scripts.clone());
        match scripts.get(id as usize).filter(|_| engine.defines(&room(id), "").is_none()) {
            Some(script) => engine.start(self, &room(id), script).map(|()| true),
            None => Ok(false),
        }
    }

    pub(crate) fn defines(&self, id: i32, hook: &str) -> bool {
        self.engine.defines(&room(id), hook) == Some(true)
    }

    pub(crate) fn fire(&mut self, id: i32, hook: &str) -> Result<Option<bool>, ScriptFault> {
        self.fire_with(id, hook, &[])
    }

    pub(crate) fn fire_with(
        &mut self,
        id: i32,
        hook: &str,
        args: &[Value],
    ) -> Result<Option<bool>, ScriptFault> {
        self.start(id)?;
        self.running = (id, hook.to_owned());
        Rc::clone(&self.engine).call(self, &room(id), hook, args)
    }
}

impl ScriptHost for World {
    fn invoke(
        &mut self,
        index: usize,
        this: Option<Handle>,
        args: &[Value],
    ) -> Result<Value, String> {
        match (API[index].name, args) {
            ("Echo", [value]) => return Ok(value.clone()),
            ("Refuse", _) => return Err("no such thing".to_owned()),
            ("Wait", _) => {
                self.waits_begun += 1;
                self.waits.push_back((self.waits_begun, self.running.clone()));
                return Ok(Value::Wait(self.waits_begun));
            }
            ("Panic", _) => panic!("a bug in the game"),
            ("Fire", [Value::Int(id), Value::Str(hook)]) => match self.fire(*id as i32, hook) {
                Ok(answer) => return Ok(answer.map_or(Value::Null, Value::Bool)),
                Err(fault) => self.faults.push(fault),
            },
            _ => self.notes.extend(this.map(Value::Handle).into_iter().chain(args.to_vec())),
        }
        Ok(Value::Undefined)
    }

    fn random(&mut self) -> f64 {
        0.25
    }

    fn now_ms(&self) -> u64 {
        86_400_000 + 3_600_000
    }
}

/// What a hook with this body passes to the host.
#[track_caller]
pub(crate) fn notes(body: &str) -> Vec<Value> {
    let mut world = World::new(&[&format!("function hook() {{ {body}\n}}")]);
    assert_eq!(world.fire(0, "hook").err(), None);
    world.notes
}

/// Checks the line and message of the fault in a hook whose body starts on line 2.
#[track_caller]
pub(crate) fn assert_fault(body: &str, line: u32, message: &str) {
    let mut world = World::new(&[&format!("function hook() {{\n{body}\n}}")]);
    let fault = world.fire(0, "hook").expect_err(body);
    assert_eq!(
        (fault.file.as_str(), fault.hook.as_deref()),
        ("rooms/0.js", Some("hook")),
        "{fault}"
    );
    assert!(fault.line == line && fault.message.contains(message), "{body}\ngave {fault}");
}
