#include "Tr.h"

#include "Phrasebook.h"

#include <QTranslator>

namespace tenure {
namespace {

class EnglishPlurals : public QTranslator
{
    Q_OBJECT

public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char * /*context*/, const char *source, const char * /*comment*/, int n) const override
    {
        return n < 0 ? QString() : englishForm(source, n);
    }
};

} // namespace

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

QString listed(const QStringList &names, int most)
{
    if (names.size() <= most)
        return names.join(", ");
    return Tr::tr("%1 and %n more", nullptr, int(names.size()) - most).arg(names.first(most).join(", "));
}

} // namespace tenure

#include "Tr.moc"
