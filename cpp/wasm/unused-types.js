// An Emscripten library. Embind registers wide strings and memory views whether or not any cross, and
// their code would be a tenth of the JavaScript that starts the engine.
// biome-ignore-all lint/complexity/useArrowFunction: Emscripten 3.1.6 reads no other kind
mergeInto(LibraryManager.library, {
  _embind_register_memory_view__deps: [],
  _embind_register_memory_view: function () {},
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: function () {},
});
