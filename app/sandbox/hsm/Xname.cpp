#include "Xname.h"

#include <QHash>
#include <QRegularExpression>

namespace tenure::sandbox {

QString storedXname(const QString &spelling)
{
    static const QRegularExpression leadingZeros(R"((?<=[a-z])0+(?=\d))");
    return spelling.trimmed().toLower().remove(leadingZeros);
}

QString xnameType(const QString &xname)
{
    static const QRegularExpression shape(R"(\Ax\d{1,4}(c[0-7]([a-z]\d+)*)?\z)");
    static const QHash<QString, QString> types{
        {"x", "Cabinet"},     {"xc", "Chassis"},       {"xcs", "ComputeModule"},
        {"xcsb", "NodeBMC"},  {"xcsbn", "Node"},       {"xcsbnp", "Processor"},
        {"xcsbnd", "Memory"}, {"xcsbna", "NodeAccel"}, {"xcsbnv", "VirtualNode"}};
    if (!shape.match(xname).hasMatch())
        return {};
    QString letters = xname;
    letters.removeIf([](QChar character) { return character.isDigit(); });
    return types.value(letters);
}

bool isWithin(const QString &xname, const QString &container)
{
    return container == "s0" ||
           (xname.startsWith(container) && (xname.size() == container.size() || xname[container.size()].isLetter()));
}

} // namespace tenure::sandbox
