#pragma once

#include "Release.h"

#include <QHash>

namespace tenure::slurm {

/// The releases that know a key or a word. An unknown bound is open.
struct Lifetime {
    Release first;
    Release removed;

    bool includes(Release release) const { return !release.isBefore(first) && !release.isAtLeast(removed); }
};

/// A keyword or plugin name that a value may hold.
struct Word {
    QString text;
    Lifetime lifetime;
};

/// One key of one kind of line.
struct Key {
    enum class Type { Text, Boolean, Float, UInt16, UInt32, UInt64, Record };
    /// What Slurm requires of a value beyond the grammar.
    enum class Form {
        Free,
        OneOf,   ///< One of `words`.
        ListOf,  ///< Some of `words`, separated by commas.
        Plugin,  ///< One of `words`, in that case.
        Plugins, ///< Some of them.
        Options, ///< Anything; `words` are those that have an effect.
        Time,
        Level, ///< One of `words`, or a number.
        Ports, ///< A port or a range of ports.
        Range, ///< A number from the first of `words` up to the second, if there is one.
    };
    /// What Slurm does with a value that is not of that form.
    enum class Effect { Stops, Logs, Silent };

    /// Its type, for people: "a time", "yes or no".
    QString typeText() const;

    QString name;
    Type type = Type::Text;
    Lifetime lifetime;
    Release deprecated;
    Release repeatableFrom;
    Form form = Form::Free;
    Effect effect = Effect::Stops;
    QList<Word> words;
    QString help;
};

using Effect = Key::Effect;

/// The keys of Slurm's files in all releases. `kind` is the key that opens a record, or empty for a
/// line of its own. Safe to use from any thread.
class KeyTable
{
public:
    static const KeyTable &instance();

    bool describes(const QString &file) const { return m_scopes.contains({file, {}}); }
    /// Ignores the case of `name`.
    const Key *find(const QString &file, const QString &kind, const QString &name) const;
    /// The keys that this release takes, by name.
    QList<const Key *> keys(const QString &file, const QString &kind, Release release) const;

private:
    KeyTable();
    Key *entry(const QStringList &row);

    /// Ignores case, without the copy that lowering it would take.
    struct Name {
        bool operator==(const Name &other) const { return text.compare(other.text, Qt::CaseInsensitive) == 0; }
        friend size_t qHash(const Name &name, size_t seed)
        {
            for (const QChar c : name.text)
                seed = seed * 31 + (c.unicode() | 0x20U);
            return seed;
        }

        QString text;
    };

    QHash<std::pair<QString, QString>, QHash<Name, Key>> m_scopes;
};

} // namespace tenure::slurm
