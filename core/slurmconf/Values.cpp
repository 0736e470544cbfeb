#include "Values.h"

#include <QRegularExpression>

#include <cerrno>
#include <cstdlib>

namespace tenure::slurm {
namespace {

bool isAmong(const QString &text, std::initializer_list<const char *> words)
{
    return std::ranges::any_of(
        words, [&text](const char *word) { return text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0; });
}

bool meansNoLimit(const QString &text)
{
    return isAmong(text, {"INFINITE", "UNLIMITED"});
}

} // namespace

std::optional<quint64> parseNumber(const QString &text, Key::Type type)
{
    const int bits = type == Key::Type::UInt16 ? 16 : type == Key::Type::UInt32 ? 32 : 64;
    const quint64 largest = ~quint64(0) >> (64 - bits);
    if (text.isEmpty())
        return std::nullopt;
    if (meansNoLimit(text))
        return largest;
    const QByteArray bytes = text.toUtf8();
    char *end = nullptr;
    errno = 0;
    quint64 number = std::strtoull(bytes.constData(), &end, 0);
    const bool overflows = errno == ERANGE;
    if (bits > 16 && (*end == 'k' || *end == 'K')) {
        number *= 1024;
        ++end;
    }
    if (*end != '\0' || overflows || bytes.startsWith('-') || number > largest)
        return std::nullopt;
    return number;
}

std::optional<bool> parseBoolean(const QString &text)
{
    if (isAmong(text, {"yes", "up", "true", "1"}))
        return true;
    if (isAmong(text, {"no", "down", "false", "0"}))
        return false;
    return std::nullopt;
}

std::optional<qint64> parseTime(const QString &text)
{
    static const QRegularExpression form(R"(^(?:([0-9]+)-)?([0-9]+)(?::([0-9]+))?(?::([0-9]+))?$)");
    if (meansNoLimit(text) || text == "-1")
        return std::numeric_limits<qint64>::max();
    const auto match = form.match(text.endsWith(u'-') ? text + u'0' : text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto field = [&match](int index) { return qint64(match.captured(index).toInt()); };
    if (match.hasCaptured(1) || match.hasCaptured(4))
        return ((field(1) * 24 + field(2)) * 60 + field(3)) * 60 + field(4);
    return field(2) * 60 + field(3);
}

} // namespace tenure::slurm
