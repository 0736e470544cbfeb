#pragma once

#include "base/Result.h"

#include <QMap>
#include <QStringList>

namespace tenure::yunikorn {

/// Amounts by type, in YuniKorn's units: thousandths for `vcore`, whole units for the rest.
using Resources = QMap<QString, qint64>;

/// An amount as queues.yaml writes it, which is stricter than a Kubernetes quantity.
Result<qint64> parseAmount(const QString &type, const QString &text);
/// "500m", "2" or "4Gi".
QString amountText(const QString &type, qint64 amount);
/// The same to a few digits, for where there is little room: "1.5" or "1.25Gi".
QString roundedAmountText(const QString &type, qint64 amount);
/// "4Gi memory".
QString typedAmountText(const QString &type, qint64 amount);
/// "4Gi memory, 2 vcore".
QString resourcesText(const Resources &resources);

/// Stops at the largest number instead of overflowing.
qint64 saturatedSum(qint64 a, qint64 b);
void add(Resources &sum, const Resources &more);
/// The lesser amount of each type that either names.
Resources lesser(Resources a, const Resources &b);
/// The greater amount of each type that either names.
Resources greater(Resources a, const Resources &b);
bool isZero(const Resources &resources);
/// The types that both name and of which `wanted` has more.
QStringList exceeding(const Resources &wanted, const Resources &limit);

} // namespace tenure::yunikorn
