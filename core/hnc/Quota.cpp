#include "Quota.h"

#include "base/Quantity.h"

namespace tenure::hnc {

double Quota::Use::share() const
{
    const auto amount = [](const QString &text) {
        const Quantity quantity = Quantity::parse(text).value_or(Quantity());
        // Thousandths of petabytes overflow, and units are too coarse for CPUs.
        return quantity.units() > 1'000'000 ? double(quantity.units()) : double(quantity.thousandths()) / 1000;
    };
    return amount(limit) > 0 ? std::clamp(amount(used) / amount(limit), 0.0, 1.0) : 1.0;
}

Quota Quota::read(JsonView object)
{
    Quota quota{object["metadata"]["name"].text(), {}};
    const QMap<QString, QString> limits = object["spec"]["hard"].textMap();
    const QMap<QString, QString> used = object["status"]["used"].textMap();
    for (auto it = limits.begin(); it != limits.end(); ++it)
        quota.uses.append({it.key(), used[it.key()], it.value()});
    return quota;
}

} // namespace tenure::hnc
