#include "target.h"

#include <cstdlib>
#include <iostream>

namespace ppl2sql::fuzz {

void require(bool holds, std::string_view claim) {
  if (holds) return;
  std::cerr << "finding: " << claim << '\n';
  std::abort();
}

void check(const Diagnostic& diagnostic, std::string_view text) {
  const auto printed = render(diagnostic, text);
  require(diagnostic.code != Code::internal && !diagnostic.message.empty(), printed);
  require(diagnostic.span.begin <= diagnostic.span.end && diagnostic.span.end <= text.size(), "bad span: " + printed);
}

void check(const Result<Translation>& result, std::string_view query) {
  for (const auto& diagnostic : result ? result->warnings : result.errors()) check(diagnostic, query);
}

}  // namespace ppl2sql::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ppl2sql::fuzz::test({reinterpret_cast<const char*>(data), size});
  return 0;
}
