#include "Names.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

bool hasOnly(QStringView name, QStringView punctuation)
{
    return std::ranges::all_of(name, [punctuation](QChar c) {
        return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'_' || punctuation.contains(c));
    });
}

bool isIdentifier(QStringView name, QStringView punctuation)
{
    return !name.isEmpty() && (name.front().isLetter() || name.front() == u'_') && hasOnly(name, punctuation);
}

QStringView withoutDollar(QStringView name)
{
    return name.endsWith(u'$') ? name.chopped(1) : name;
}

} // namespace

bool isQueueName(QStringView name, Release release)
{
    return !name.isEmpty() && name.size() <= 64 && hasOnly(name, release.hasWideNames() ? u"-:#/@" : u"-");
}

bool isQueuePath(const QString &path, Release release)
{
    return std::ranges::all_of(QStringView(path).split(u'.'),
                               [release](QStringView part) { return isQueueName(part, release); });
}

QString queueNameAdvice(Release release)
{
    return Tr::tr("A queue's name has 1 to 64 letters, digits or any of %1.")
        .arg(release.hasWideNames() ? "_ - : # / @" : "_ -");
}

bool isUserName(QStringView name, Release release)
{
    return isIdentifier(withoutDollar(name), release.hasWideNames() ? u":#/.@-" : u":.@-");
}

bool isGroupName(QStringView name)
{
    return isIdentifier(name, u":.-");
}

bool isRuleName(QStringView name)
{
    return isIdentifier(name, u"");
}

bool isAclUserName(QStringView name)
{
    return isIdentifier(withoutDollar(name), u".@-");
}

bool isAclGroupName(QStringView name)
{
    return isIdentifier(name, u"-");
}

} // namespace tenure::yunikorn
