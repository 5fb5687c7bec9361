//! Chitter with one more minigame. `docs/minigames.md` walks through this crate.

mod game;
mod rules;
mod sim;

fn main() -> std::process::ExitCode {
    chitter::App::default().with_game::<rules::Dice>().run()
}
