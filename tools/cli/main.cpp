// The only file that sees CLI11, which is slow to compile. A subcommand declares its options here and has its work in
// a file of its own.

#include <CLI/CLI.hpp>
#include <csignal>
#include <limits>
#include <sstream>

#include "check_command.h"
#include "io.h"
#include "run_command.h"
#include "translate_command.h"
#include "values.h"

namespace ppl2sql::cli {
namespace {

using Handler = std::function<void(const std::string&)>;

CLI::Option* add_value(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                       const Handler& handle) {
  return app.add_option_function<std::string>(flag, handle, help)->type_name(form);
}

/// An option that may be given many times, with one value each time.
void add_repeated(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                  const Handler& handle) {
  add_value(app, flag, form, help + " (repeatable)", handle)->trigger_on_parse();
}

void add_format(CLI::App& app, std::string& format, const std::vector<std::string>& choices, const std::string& help) {
  app.add_option("--format", format, help)->type_name("FORMAT")->check(CLI::IsMember(choices).description(""));
}

void add_query_options(CLI::App& app, Request& request) {
  auto* query = add_value(app, "query", "", "The PPL query; without it or -f, standard input is read",
                          [&](const std::string& text) { request.query = text; });
  add_value(app, "-f,--file", "FILE", "Read the query from a file", [&](const std::string& path) {
    request.query_file = path;
  })->excludes(query);
}

/// Every option of a translation but the query.
void add_request_options(CLI::App& app, Request& request) {
  Options& options = request.options;
  add_value(app, "-d,--dialect", "NAME", "One of " + dialect_names() + "; the default is spark",
            [&](const std::string& name) { options.dialect = parse_dialect(name); });
  add_repeated(app, "--schema", "[NAME=]FILE",
               "A catalog file, an OpenSearch mapping or a Spark schema; without one, every table is open",
               [&](const std::string& path) { request.schema_files.push_back(path); });
  add_repeated(app, "--field", "NAME:TYPE", "Declare a column of every open table",
               [&](const std::string& text) { options.fields.push_back(parse_field(text)); });
  add_value(app, "--time-column", "NAME[:STORAGE]", "The time column of tables that name none",
            [&](const std::string& text) {
              const auto column = parse_time_column(text);
              request.options.time_column = column.name;
              request.options.time_storage = column.stored_as;
            });
  app.add_option("--source", options.source, "The table of a query that names none")->type_name("TABLE");
  add_repeated(app, "--param", "NAME=VALUE", "The value of ${NAME}", [&](const std::string& text) {
    auto [name, value] = parse_parameter(text);
    options.parameters.insert_or_assign(std::move(name), std::move(value));
  });
  app.add_option("--earliest", options.earliest, "The start of searches that set no time range, such as -7d@d")
      ->type_name("TIME");
  app.add_option("--latest", options.latest, "Their end")->type_name("TIME");
  app.add_option("--now", options.now, "Pin the clock, as '2024-01-05 10:00:00'")->type_name("TIMESTAMP");
  app.add_option("--timechart-bins", options.timechart_bins, "The bins of a timechart with neither bins nor span")
      ->type_name("N")
      ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
  app.add_flag("--legacy-spark", options.legacy_spark, "Warn where legacy PPL-on-Spark means something else");
  app.add_flag("--explain", options.explain, "Show the plan as well");
  app.add_flag_callback("--no-optimize", [&] { options.optimize = false; }, "Leave the plan as the query built it");
}

/// Does a command's work once the line is parsed, and returns the exit status. It owns what the options fill in.
using Action = std::function<int()>;

Action declare_translate(CLI::App& app) {
  const auto request = std::make_shared<Request>();
  const auto format = std::make_shared<std::string>("sql");
  add_query_options(app, *request);
  add_request_options(app, *request);
  add_format(app, *format, {"sql", "json"}, "sql (the default), or json for the SQL with what is known about it");
  return [=] { return translate_command(*request, *format == "json" ? Format::json : Format::sql); };
}

Action declare_check(CLI::App& app) {
  const auto request = std::make_shared<CheckRequest>();
  app.add_option("FILE", request->paths, "A .ppl file, JSON Lines with a query key, or a folder of them")->required();
  add_request_options(app, request->translation);
  add_format(app, request->format, {"text", "json"}, "text (the default) or json");
  app.footer("Exit status: 0 all translated, 1 some refused, 2 bad usage or unreadable file.");
  return [=] { return check_command(*request); };
}

Action declare_run(CLI::App& app) {
  const auto run = std::make_shared<RunRequest>();
  add_query_options(app, run->request);
  app.add_option("-t,--table", run->tables, "A Parquet, CSV or JSON Lines file, or a glob (repeatable)")
      ->type_name("[NAME=]PATH")
      ->allow_extra_args(false)
      ->required();
  add_format(app, run->format, {"table", "csv", "json"}, "table (the default), csv or json");
  app.add_flag("--wide", run->wide, "Give each series of a chart a column");
  app.add_flag("--plot", run->plot, "Draw a chart")->excludes("--format");
  app.add_flag("--raw", run->raw, "Do not mark CSV cells that look like formulas as text");
  app.add_option("--date-order", run->conventions.date_order, "How to read 01/02/2024")
      ->check(CLI::IsMember({"dmy", "mdy"}));
  app.add_option("--decimal", run->conventions.decimal, "The decimal mark in CSV files")
      ->check(CLI::IsMember({"point", "comma"}));
  add_repeated(app, "--text", "COLUMN", "Read a column as text",
               [=](const std::string& name) { run->conventions.text_columns.push_back(name); });
  add_request_options(app, run->request);
  // The files and the engine settle these.
  for (const char* flag : {"--dialect", "--schema", "--field"}) app.remove_option(app.get_option(flag));
  return [=] { return run_command(*run); };
}

struct Subcommand {
  std::string name;
  std::string summary;
  Action (*declare)(CLI::App&);
};

/// A subcommand is the first argument or nothing, so no option before it is dropped and no query is taken for one.
Action declare(CLI::App& app, std::vector<std::string>& arguments) {
  const std::vector<Subcommand> subcommands = {
      {"check", "Reports which saved queries translate, and why the rest do not.", declare_check},
      {"run", "Runs a query over files, with DuckDB.", declare_run},
  };
  std::string footer;
  for (const Subcommand& subcommand : subcommands) {
    if (!arguments.empty() && arguments.front() == subcommand.name) {
      arguments.erase(arguments.begin());
      app.name("ppl2sql " + subcommand.name)->description(subcommand.summary);
      return subcommand.declare(app);
    }
    footer += "ppl2sql " + subcommand.name + " --help: " + subcommand.summary + "\n";
  }
  app.set_version_flag("--version", "ppl2sql " + std::string(version()));
  app.footer(footer + "\nExit status: 0 translated, 1 query refused, 2 bad usage or unreadable file.");
  return declare_translate(app);
}

int run(std::vector<std::string> arguments) {
  CLI::App app("Translates OpenSearch PPL into SQL.", "ppl2sql");
  const Action action = declare(app, arguments);
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 takes them last first
  } catch (const CLI::Success& help_or_version) {
    std::ostringstream text;
    app.exit(help_or_version, text);
    print(stdout, text.str());
    return 0;
  } catch (const CLI::ExtrasError& error) {
    fail(std::string(error.what()) + "\nPut the query in quotes; --help lists the options.");
  } catch (const CLI::ParseError& error) {
    fail(error.what());
  }
  return action();
}

}  // namespace
}  // namespace ppl2sql::cli

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);  // A reader that has had enough is no failure.
  try {
    return ppl2sql::cli::run({argv + 1, argv + argc});
  } catch (const ppl2sql::cli::UsageError& error) {
    ppl2sql::cli::print(stderr, error.what());
    return ppl2sql::cli::exit_usage;
  }
}
