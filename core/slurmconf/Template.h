#pragma once

#include "Files.h"
#include "Statement.h"

namespace tenure::slurm {

/// Stands for each character of a placeholder. Unicode reserves it, so no file holds it.
constexpr QChar placeholderMask(0xFDD0);

/// The same text, character for character, with placeholders and whatever a template's conditions and
/// loops enclose masked, and its comments blank.
QString withMaskedPlaceholders(const QString &text);

/// The lines between `# BEGIN COMPUTE NODES` and `# END COMPUTE NODES`.
std::optional<Span> computeBlock(const QString &text);

/// The templates, changed so that they would give what `generated` says outside the compute-node block.
/// Equal to `templates` if nobody has edited the generated files.
Files carriedOver(const Files &templates, const Files &generated);

} // namespace tenure::slurm
