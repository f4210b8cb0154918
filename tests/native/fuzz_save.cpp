// libFuzzer's entry point: see `npm run fuzz`.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "session/session.hpp"

using namespace shinkei;

namespace {

void load(const std::string& save) {
  Session session;
  const View before = session.view();
  if (session.load(save) != SaveError::none) {
    if (session.view() != before) std::abort();
    return;
  }
  Session twin;
  if (twin.load(session.save()) != SaveError::none || twin.view() != session.view()) std::abort();
  session.advance(3000);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  load(input);
  load(sealed(input));  // The checksum would otherwise keep the fuzzer out of the replay.
  return 0;
}
