#pragma once

#include "Config.h"

namespace tenure::slurm {

/// Completes and explains one statement of a file. Positions are offsets into the statement's text.
struct Assist {
    struct Completions {
        int typed = 0; ///< How many characters before the position a choice replaces.
        QStringList choices;
    };

    Completions complete(const QString &statement, int position) const;
    /// A key's type and purpose, or how many nodes a host list names and whose they are.
    QString explain(const QString &statement, int position) const;

    QString file;
    Release release;
    const Config *config = nullptr;
    /// A node's tenant, or nothing. May be empty.
    std::function<QString(const QString &)> ownerOf;
};

/// A companion file to begin with, for the cluster that `config` describes.
QString starterFile(const QString &name, const Config &config);

} // namespace tenure::slurm
