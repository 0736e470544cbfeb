#pragma once

#include "ValuesFields.h"

namespace tenure::ui {

/// `path` is that of the tenant's tolerations.
QWidget *tolerationFields(ValuesFields &fields, const YamlPath &path);
/// The builder for the affinity at `path`.
QLayout *affinityFields(ValuesFields &fields, const YamlPath &path);
} // namespace tenure::ui
