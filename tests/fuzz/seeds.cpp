#include "seeds.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>

namespace ppl2sql::fuzz {
namespace {

std::map<std::string, std::string> texts_by_name(std::string_view subfolder) {
  const char* folder = std::getenv("PPL2SQL_SEEDS");  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
  if (folder == nullptr) throw std::runtime_error("PPL2SQL_SEEDS must name the folder that seeds.py wrote");
  std::map<std::string, std::string> texts;
  for (const auto& file : std::filesystem::directory_iterator(std::filesystem::path(folder) / subfolder)) {
    std::ostringstream text;
    text << std::ifstream(file.path(), std::ios::binary).rdbuf();
    texts.emplace(file.path().filename().string(), text.str());
  }
  if (texts.empty()) throw std::runtime_error("there are no seeds");
  return texts;
}

}  // namespace

const std::vector<std::string>& seed_queries() {
  static const auto queries = [] {
    std::vector<std::string> all;
    for (const auto& [name, text] : texts_by_name("query")) all.push_back(text);
    return all;
  }();
  return queries;
}

std::string_view topic_of(std::string_view query) { return query.substr(0, query.find('\n')); }

const Catalog& catalog_of(std::string_view query) {
  static const auto catalogs = [] {
    std::map<std::string, MemoryCatalog, std::less<>> by_topic;
    for (const auto& [name, text] : texts_by_name("catalogs")) {
      const auto tables = read_schema(text);
      for (const Table& table : *tables) by_topic["//" + name].add(table);
    }
    return by_topic;
  }();
  const auto found = catalogs.find(topic_of(query));
  return (found != catalogs.end() ? found : catalogs.begin())->second;
}

}  // namespace ppl2sql::fuzz
