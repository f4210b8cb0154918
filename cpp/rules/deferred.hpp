#pragma once

// The page carries the engine in two parts, and scripts/lib/split-engine.js finds this mark in a
// function's name: whatever is reached only through marked functions goes in the second part. It
// belongs on a function's first declaration. A virtual function needs it too, or it counts as
// reached.
#ifdef __EMSCRIPTEN__
#define SHINKEI_DEFERRED [[gnu::abi_tag("deferred")]]
#else
#define SHINKEI_DEFERRED
#endif

namespace shinkei {

// How the first part calls a marked function: a direct call would be inlined, mark and all.
template <auto Function>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): an address is a constant.
inline const volatile auto deferred = Function;

}  // namespace shinkei
