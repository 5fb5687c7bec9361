//! The `chitter` program.

fn main() -> std::process::ExitCode {
    chitter::App::default().run()
}
