#pragma once

#include <QString>

/// Keeps the passwords in configuration files, such as StoragePass, out of plans.
namespace tenure::slurm {

/// `text` with a token for each password that `known` has too. revealed() undoes it.
QString concealed(const QString &text, const QString &known);
/// `text` with the passwords of `known` in place of the tokens.
QString revealed(const QString &text, const QString &known);
/// For showing: `text` without any password, and with a mark on those that `known` lacks.
QString redacted(const QString &text, const QString &known);

} // namespace tenure::slurm
