// Times translation. The first argument is a JSON file of catalogs and queries, which report.py writes.

#include <benchmark/benchmark.h>

#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "ppl2sql/c.h"
#include "ppl2sql/ppl2sql.h"
#include "syntax/parse.h"

namespace {

using ppl2sql::MemoryCatalog;

struct Query {
  std::string text;
  const MemoryCatalog* catalog = nullptr;
};
using Queries = std::vector<Query>;

template <typename Work>
void time_each(const std::string& name, const Queries& queries, const Work& work, int threads = 1) {
  const auto run = [&queries, work](benchmark::State& state) {
    for (const auto& query : queries) work(query);  // warms this thread's parser
    while (state.KeepRunning()) {
      for (const auto& query : queries) work(query);
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(queries.size()));
  };
  benchmark::RegisterBenchmark(name, run)->UseRealTime()->Threads(threads);
}

void translate(const Query& query) {
  auto result = ppl2sql::translate(query.text, *query.catalog);
  benchmark::DoNotOptimize(result);
}

void translate_open(const Query& query) {
  auto result = ppl2sql::translate(query.text);
  benchmark::DoNotOptimize(result);
}

void translate_open_in_c(const Query& query) {
  ppl2sql_result_free(ppl2sql_translate(query.text.data(), query.text.size(), nullptr, nullptr));
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (argc != 2) {
    std::cerr << "usage: ppl2sql_bench WORKLOAD.json [--benchmark_...]\n";
    return 2;
  }
  const auto workload = nlohmann::json::parse(std::ifstream(argv[1]));
  std::vector<MemoryCatalog> catalogs;
  for (const auto& schema : workload.at("catalogs")) {
    auto& catalog = catalogs.emplace_back();
    auto tables = ppl2sql::read_schema(schema.dump());
    if (!tables) continue;
    for (auto& table : *tables) catalog.add(std::move(table));
  }

  // A refusal does only part of the work, so only what translates is timed.
  std::map<std::string, Queries> groups;
  auto sql = nlohmann::json::array();
  for (const auto& entry : workload.at("queries")) {
    const Query query{entry.at("text"), &catalogs.at(entry.at("catalog"))};
    const auto result = ppl2sql::translate(query.text, *query.catalog);
    if (!result) continue;
    const std::string group = entry.at("group");
    groups[group].push_back(query);
    if (!group.starts_with("topic/")) continue;
    groups["corpus"].push_back(query);
    if (ppl2sql::translate(query.text)) groups["open"].push_back(query);
    sql.push_back(result->sql);
  }
  std::ofstream(workload.at("sql_file").get<std::string>()) << sql;

  time_each("parse", groups["corpus"], [](const Query& query) { ppl2sql::syntax::recognize(query.text); });
  time_each("parallel", groups["corpus"], translate, 2);
  time_each("open-c", groups["open"], translate_open_in_c);
  for (const auto& [name, queries] : groups) time_each(name, queries, name == "open" ? translate_open : translate);
  benchmark::RunSpecifiedBenchmarks();
}
