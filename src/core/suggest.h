#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ppl2sql {

/// A hint that names the candidate nearest to a misspelt word; empty if none is near.
std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& candidates);

}  // namespace ppl2sql
