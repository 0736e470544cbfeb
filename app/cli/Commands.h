#pragma once

#include "Invocation.h"

#include <limits>

namespace tenure::cli {

struct Command {
    static constexpr int any = std::numeric_limits<int>::max();

    QString name;     ///< One or two words.
    QString operands; ///< For the help.
    QString summary;
    int leastArguments = 0;
    int mostArguments = 0;
    Task<Exit> (*run)(Invocation &) = nullptr;
};

/// In the order of the help.
QList<Command> commands();

/// Declares the options of all commands.
void addOptions(QCommandLineParser &parser);

} // namespace tenure::cli
