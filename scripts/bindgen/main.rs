//! `bindgen worker|engine INPUT FOLDER` writes a WebAssembly module and its JavaScript glue.
//! wasm-bindgen's own command also holds a test runner and an HTTP stack, which take most of its time to compile.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [kind, input, folder] = &arguments[..] else { return Err("usage: bindgen worker|engine INPUT FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).typescript(false).omit_default_module_path(true);
    match kind.as_str() {
        // With these, the first call after a panic starts a new instance.
        "worker" => bindgen.module(true)?.out_name("index").reset_state_function(true).force_enable_abort_handler(true),
        "engine" => bindgen.web(true)?.out_name("engine"),
        _ => return Err(format!("{kind} is neither worker nor engine").into()),
    };
    Ok(bindgen.generate(folder)?)
}
