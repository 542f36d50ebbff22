"""Short forms of given names, which are not spellings of them but often stand in their place."""

from collections import defaultdict

from .records import Form, Kind, Word, Words

# Under a half, so that a nickname is found but is never a likely hit by itself.
_WEIGHT = 0.45
# Each given name with its short forms.
_SHORT_FORMS = """
    abraham:abe,bram albert:al,bert alexander:alex,sasha,sandy,xander alexandra:alex,sasha,sandra
    aleksandr:sasha,alex alejandro:alex alfred:alfie,fred anastasia:nastya andrew:andy,drew
    anthony:tony antonio:toni,tony archibald:archie arthur:art,artie barbara:barb benjamin:ben,benny
    bernard:bernie bradley:brad cameron:cam catherine:cathy,kate charles:charlie,chuck
    christian:chris christina:chris,tina christine:chris christopher:chris,kit cynthia:cindy
    daniel:dan,danny,dani david:dave,davy deborah:debbie dmitry:dima dominic:dom donald:don,donnie
    dorothy:dot douglas:doug edward:ed,eddie,ted,ned eduardo:edu,lalo ekaterina:katya
    elizabeth:liz,beth,betty,lisa,eliza enrique:quique,kike eugene:gene evgeny:zhenya
    francis:frank francisco:paco,chico,fran,pancho frederick:fred,freddie gabriel:gabe,gabi
    geoffrey:geoff gerald:gerry,jerry giuseppe:beppe,peppe gregory:greg guillermo:memo harold:harry
    henry:harry,hank ignacio:nacho ivan:vanya jacob:jake james:jim,jimmy,jamie javier:javi
    jeffrey:jeff jennifer:jen,jenny jeremiah:jerry jessica:jess johannes:hans,jan john:jack,johnny
    jonathan:jon,jonny jose:pepe,ze joseph:joe,joey joshua:josh katherine:kate,kathy,katie
    kenneth:ken,kenny kimberly:kim konstantin:kostya lawrence:larry leonard:len,leo,lenny
    leonardo:leo manuel:manu,manolo margaret:maggie,meg,peggy maria:masha martin:marty
    matthew:matt,matty maximilian:max michael:mike,mick,mickey mikhail:misha mitchell:mitch
    natalia:natasha nathan:nate nathaniel:nate,nat nicholas:nick,nicky nicolas:nico nikolai:kolya
    oliver:ollie pamela:pam patricia:pat,patty,trish patrick:pat,paddy pavel:pasha peter:pete
    philip:phil phillip:phil rafael:rafa raymond:ray rebecca:becky reginald:reggie
    richard:rich,rick,ricky,dick,richie robert:rob,bob,bobby,robbie roberto:beto ronald:ron,ronnie
    russell:russ samantha:sam samuel:sam,sammy santiago:santi sebastian:seb stanley:stan
    stephen:steve steven:steve susan:sue,susie tatiana:tanya terence:terry theodore:ted,theo,teddy
    thomas:tom,tommy timothy:tim victor:vic victoria:vicky vincent:vince,vinnie vladimir:volodya
    walter:walt,wally wesley:wes william:bill,will,billy,willie,liam
    xavier:xavi zachary:zach,zack,zak
"""


def _both_ways() -> dict[str, tuple[Form, ...]]:
    others: defaultdict[str, list[str]] = defaultdict(list)
    for entry in _SHORT_FORMS.split():
        name, *shorts = entry.replace(":", ",").split(",")
        others[name] += shorts
        for short in shorts:
            others[short].append(name)
    return {
        name: tuple(Form(each, _WEIGHT, is_nickname=True) for each in own)
        for name, own in others.items()
    }


_OTHER_NAMES = _both_ways()


def _with_others(word: Word) -> Word:
    if word.is_own or word.kind is not Kind.PLAIN:
        return word
    own = {form.latin for form in word.forms}
    others = (other for form in word.forms[:2] for other in _OTHER_NAMES.get(form.latin, ()))
    added = dict.fromkeys(other for other in others if other.latin not in own)
    return word._replace(forms=(*word.forms, *added)) if added else word


def with_nicknames(words: Words) -> Words:
    """A query's words, each also with its short or full forms. A lone word may be a surname."""
    return tuple(map(_with_others, words)) if len(words) > 1 else words
