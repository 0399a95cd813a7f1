// Changes whole tokens and commands, taken from the seeds. Changes of single bytes seldom get past the parser.

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <map>
#include <random>

#include "core/strings.h"
#include "seeds.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace ppl2sql::fuzz {
namespace {

enum class Sort : std::uint8_t { number, string, function, word, other, command };

struct Piece {
  Sort sort;
  std::string_view text;
};

bool is_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '@'; }

Piece first_token(std::string_view text) {
  const auto run = [&](auto belongs) { return text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin()); };
  if (is_digit(text[0])) return {Sort::number, run(is_digit)};
  if (text[0] == '"' || text[0] == '\'')
    return {Sort::string, text.substr(0, std::min(text.find(text[0], 1), text.size()) + 1)};
  const auto word = run(is_word);
  if (word.empty()) return {Sort::other, text.substr(0, 1)};
  return {text.substr(word.size()).starts_with('(') ? Sort::function : Sort::word, word};
}

/// The tokens after the topic, and the commands with their pipes.
std::vector<Piece> pieces_of(std::string_view query) {
  std::vector<Piece> pieces;
  for (auto rest = query.substr(topic_of(query).size()); !rest.empty();) {
    if (rest[0] == '|') pieces.push_back({Sort::command, rest.substr(0, rest.find('|', 1))});
    const Piece token = first_token(rest);
    if (token.text != " ") pieces.push_back(token);
    rest.remove_prefix(token.text.size());
  }
  return pieces;
}

const std::vector<std::string_view>& pool(Sort sort) {
  static const auto pools = [] {
    std::map<Sort, std::vector<std::string_view>> by_sort;
    for (const auto& query : seed_queries()) {
      for (const Piece& piece : pieces_of(query)) by_sort[piece.sort].push_back(piece.text);
    }
    return by_sort;
  }();
  return pools.at(sort);
}

constexpr std::array extremes{"0",
                              "-1",
                              "999",
                              "65536",
                              "2147483647",
                              "-2147483648",
                              "4294967296",
                              "0.0000001",
                              "1e308",
                              "9223372036854775807",
                              "-9223372036854775808",
                              "null",
                              "''",
                              "true",
                              "*"};

std::string mutated(std::string_view query, const std::vector<Piece>& pieces, std::minstd_rand& random) {
  const auto any_of = [&](const auto& choices) { return choices[random() % choices.size()]; };
  const auto [sort, text] = any_of(pieces);
  const auto with = [&, old = text](std::string_view replacement) {
    return std::string(query).replace(old.data() - query.data(), old.size(), replacement);
  };
  switch (random() % 8) {
    case 0: return std::string(query).append(any_of(pool(Sort::command)));
    case 1: return with(any_of(pieces).text);
    case 2:
    case 3:
      if (sort < Sort::other) return with(any_of(extremes));
      return with(std::string(text).append(text));
    default: return with(any_of(pool(sort)));
  }
}

}  // namespace
}  // namespace ppl2sql::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  std::minstd_rand random(seed);
  const std::string_view query(reinterpret_cast<const char*>(data), size);
  const auto pieces = ppl2sql::fuzz::pieces_of(query);
  if (pieces.empty() || random() % 5 == 0) return LLVMFuzzerMutate(data, size, max_size);
  return ppl2sql::fuzz::mutated(query, pieces, random).copy(reinterpret_cast<char*>(data), max_size);
}
