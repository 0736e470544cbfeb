#include "ValueCheck.h"

#include "Values.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::slurm {

namespace {

/// "250G" in MiB, or "24h" as a time; otherwise nothing.
QString withoutUnit(const Key &key, const QString &value)
{
    static const QRegularExpression amount(R"(^(\d{1,9})([a-zA-Z])[a-zA-Z]*$)");
    const auto match = amount.match(value);
    const qint64 number = match.captured(1).toLongLong();
    const QString unit = match.captured(2).toLower();
    if (key.form == Key::Form::Time) {
        const QMap<QString, QString> forms{{"d", "%1-00:00:00"}, {"h", "%1:00:00"}, {"m", "%1"}, {"s", "0:%1"}};
        return forms.contains(unit) ? forms[unit].arg(number) : QString();
    }
    const qsizetype power = unit.isEmpty() ? -1 : QString("mgt").indexOf(unit);
    const bool isSize = key.name.contains("Mem") || key.name == "TmpDisk";
    return isSize && power >= 0 ? QString::number(number << (10 * power)) : QString();
}

bool isFloat(const QString &text)
{
    bool isDecimal = false;
    text.toDouble(&isDecimal);
    return isDecimal || text.isEmpty() || (parseNumber(text) && !text.endsWith(u'k', Qt::CaseInsensitive));
}

bool isPortRange(const QString &text)
{
    static const QRegularExpression range(R"(^(\d{1,5})(?:-(\d{1,5}))?$)");
    const auto match = range.match(text);
    const int low = match.captured(1).toInt();
    const int high = match.captured(2).isEmpty() ? low + 1 : match.captured(2).toInt();
    return low > 0 && low < high && low <= 0xffff && high <= 0x10000;
}

class ValueCheck
{
public:
    ValueCheck(Report &report, const Statement &statement, const Pair &pair, Effect worst)
        : m_report(report), m_statement(statement), m_pair(pair), m_key(*pair.key), m_worst(worst)
    {
    }

    void run()
    {
        const QString &value = m_pair.value;
        switch (m_key.type) {
        case Key::Type::Boolean:
            if (!parseBoolean(value))
                refuse(Effect::Stops, value.startsWith(u'y', Qt::CaseInsensitive) ? "YES" : QString());
            break;
        case Key::Type::Float:
            if (!isFloat(value))
                refuse(Effect::Stops);
            break;
        case Key::Type::UInt16:
        case Key::Type::UInt32:
        case Key::Type::UInt64:
            checkNumber();
            break;
        case Key::Type::Text:
            checkText();
            break;
        case Key::Type::Record:
            break;
        }
    }

private:
    void refuse(Effect effect, const QString &meant = {})
    {
        m_report.add(std::max(effect, m_worst), "bad-value",
                     Tr::tr("%1 cannot be “%2”. It takes %3.").arg(m_key.name, m_pair.value, m_key.typeText()),
                     m_statement, m_pair.valueSpan, changeTo(meant, m_pair.valueSpan));
    }

    void checkNumber()
    {
        static const QRegularExpression octal("^0+([1-9][0-9]*)$");
        const auto number = parseNumber(m_pair.value, m_key.type);
        const QString decimal = m_pair.value.startsWith(u'0') ? octal.match(m_pair.value).captured(1) : QString();
        if (!number) {
            refuse(Effect::Stops, decimal.isEmpty() ? withoutUnit(m_key, m_pair.value) : decimal);
        } else if (m_key.form == Key::Form::Range &&
                   (*number < m_key.words[0].text.toULongLong() ||
                    (m_key.words.size() > 1 && *number > m_key.words[1].text.toULongLong()))) {
            refuse(m_key.effect);
        } else if (!decimal.isEmpty() && decimal != QString::number(*number)) {
            m_report.add(Effect::Silent, "octal",
                         Tr::tr("The leading zero makes Slurm read %1 as octal, which is %2.")
                             .arg(m_pair.value, QString::number(*number)),
                         m_statement, m_pair.valueSpan, changeTo(decimal, m_pair.valueSpan));
        }
    }

    void checkText()
    {
        static const QRegularExpression minutesAndSeconds(R"(^[1-9]\d?:00$)");
        const QString &value = m_pair.value;
        switch (m_key.form) {
        case Key::Form::Free:
        case Key::Form::Range:
            break;
        case Key::Form::Time:
            if (!parseTime(value)) {
                refuse(m_key.effect, withoutUnit(m_key, value));
            } else if (minutesAndSeconds.match(value).hasMatch()) {
                m_report.add(Effect::Silent, "minutes",
                             Tr::tr("Slurm reads %1 as minutes and seconds. For hours, write %1:00.").arg(value),
                             m_statement, m_pair.valueSpan, changeTo(value + ":00", m_pair.valueSpan));
            }
            break;
        case Key::Form::Ports:
            if (!isPortRange(value))
                refuse(m_key.effect);
            break;
        case Key::Form::Level:
            if (value.isEmpty() || !value.front().isDigit())
                checkWord(value);
            break;
        case Key::Form::OneOf:
        case Key::Form::Plugin:
            checkWord(value);
            checkJobsPerResource();
            break;
        case Key::Form::ListOf:
        case Key::Form::Plugins:
        case Key::Form::Options:
            for (const QString &word : value.split(u',', Qt::SkipEmptyParts))
                checkWord(m_key.form == Key::Form::Options ? word.section(u'=', 0, 0) : word);
            checkAlternatives();
            break;
        }
    }

    void checkAlternatives()
    {
        static const QMap<QString, QStringList> alternatives{
            {"PreemptMode", {"OFF", "CANCEL", "REQUEUE", "SUSPEND", "ON", "CLUSTER"}},
            {"TaskPluginParam", {"None", "Sockets", "Cores", "Threads"}}};
        QStringList chosen = m_pair.value.split(u',');
        chosen.removeIf([this](const QString &word) {
            return !alternatives.value(m_key.name).contains(word, Qt::CaseInsensitive);
        });
        if (chosen.size() > 1) {
            m_report.add(m_worst, "bad-value", Tr::tr("%1 takes only one of %2.").arg(m_key.name, listed(chosen)),
                         m_statement, m_pair.valueSpan);
        }
    }

    void checkJobsPerResource()
    {
        static const QRegularExpression counted(R"(^(YES|FORCE):(\d*))", QRegularExpression::CaseInsensitiveOption);
        const auto match = counted.match(m_pair.value);
        const int least = match.capturedLength(1) == 3 ? 2 : 1;
        if (match.hasMatch() && match.captured(2).toInt() < least) {
            m_report.add(Effect::Logs, "bad-value",
                         Tr::tr("Slurm ignores this %1: the count must be at least %2.").arg(m_key.name).arg(least),
                         m_statement, m_pair.valueSpan);
        }
    }

    bool isPlugin() const { return m_key.form == Key::Form::Plugin || m_key.form == Key::Form::Plugins; }

    /// A table's word that ends in `*` stands for all that begin so. A list may leave out a plugin's type.
    bool matches(const QString &known, const QString &word) const
    {
        if (isPlugin())
            return known == word || (m_key.form == Key::Form::Plugins && known.section(u'/', 1) == word);
        return known.endsWith(u'*') ? word.startsWith(known.chopped(1), Qt::CaseInsensitive)
                                    : known.compare(word, Qt::CaseInsensitive) == 0;
    }

    void checkWord(const QString &word)
    {
        const Release release = m_report.release();
        QStringList offered;
        const Word *outdated = nullptr;
        for (const Word &known : m_key.words) {
            const bool same = matches(known.text, word);
            if (same && known.lifetime.includes(release))
                return;
            if (same)
                outdated = &known;
            else if (known.lifetime.includes(release))
                offered.append(QString(known.text).remove(u'*'));
        }
        const Effect effect = release.isNewerThanTable() ? Effect::Silent : std::max(m_key.effect, m_worst);
        if (m_report.isFull(effect))
            return;
        QString meant = outdated ? QString() : likeliest(word, offered);
        if (meant.isEmpty() && isPlugin())
            meant = offered.filter(u'/' + word).value(0);

        QString message;
        if (outdated)
            message = Tr::tr("Slurm %1 has no %2 for %3.").arg(release.text(), word, m_key.name);
        else if (m_key.effect == Effect::Silent && meant.isEmpty())
            return;
        else if (m_key.form == Key::Form::Options)
            message = Tr::tr("Slurm ignores %1 in %2: did you mean %3?").arg(word, m_key.name, meant);
        else if (!meant.isEmpty())
            message = Tr::tr("%1 cannot be “%2”: did you mean %3?").arg(m_key.name, word, meant);
        else
            message = Tr::tr("%1 cannot be “%2”. It takes %3.").arg(m_key.name, word, listed(offered, 10));
        const Span span = m_report.spanOf(word, m_statement, m_pair);
        m_report.add(effect, isPlugin() ? "unknown-plugin" : "bad-value", message, m_statement, span,
                     changeTo(meant, span));
    }

    Report &m_report;
    const Statement &m_statement;
    const Pair &m_pair;
    const Key &m_key;
    Effect m_worst;
};

} // namespace

void checkValue(Report &report, const Statement &statement, const Pair &pair, Effect worst)
{
    if (!pair.opaque)
        ValueCheck(report, statement, pair, worst).run();
}

} // namespace tenure::slurm
