"""Static files, served from memory under a hash of their contents, with no step to collect them.

The hash names a folder, `/static/HASH/css/site.css`, and covers all the files together. Relative
addresses in style sheets and scripts are therefore hashed too, without any file being rewritten.
"""


from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.utils.encoding import filepath_to_uri


class FingerprintedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return f"{settings.STATIC_URL}{filepath_to_uri(name)}"
