// A program of its own, so that the threads are the first to need each of the library's tables.

#include <gtest/gtest.h>

#include <latch>
#include <thread>

#include "ppl2sql/ppl2sql.h"
#include "seeds.h"

namespace ppl2sql {
namespace {

/// The dialects take turns.
std::vector<std::string> translate_every_seed() {
  std::vector<std::string> answers;
  auto dialect = dialects().begin();
  for (const auto& query : fuzz::seed_queries()) {
    const Options options{.dialect = dialect->second, .explain = true, .legacy_spark = true};
    answers.push_back(to_json(translate(query, fuzz::catalog_of(query), options), query));
    if (++dialect == dialects().end()) dialect = dialects().begin();
  }
  return answers;
}

TEST(Threads, ManyGiveTheSameBytesAsOne) {
  std::vector<std::vector<std::string>> answers(8);
  std::latch start(std::ssize(answers));
  std::vector<std::thread> threads;
  for (auto& own : answers) {
    threads.emplace_back([&] {
      start.arrive_and_wait();
      own = translate_every_seed();
    });
  }
  for (auto& thread : threads) thread.join();

  const auto expected = translate_every_seed();
  for (const auto& own : answers) {
    for (std::size_t i = 0; i < expected.size(); ++i) ASSERT_EQ(own[i], expected[i]) << fuzz::seed_queries()[i];
  }
}

}  // namespace
}  // namespace ppl2sql
