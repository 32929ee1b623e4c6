/** The standard library's public modules in any Python from 3.11 to 3.14. */
export const STANDARD_MODULES = new Set(
  `
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii
  bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
  compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses
  datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp
  fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib
  heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
  linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt
  multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb
  pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile
  pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets
  select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile
  sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig
  syslog tabnanny tarfile telnetlib tempfile termios test textwrap this threading time timeit tkinter token tokenize
  tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv
  warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo
`
    .trim()
    .split(/\s+/),
);

/** Modules that a program provides to the scripts that it runs. No package installs them. */
export const HOSTED_MODULES = new Set(
  "bpy bmesh mathutils uno unohelper com gdb lldb idaapi idc idautils ghidra unreal maya hou FreeCAD omni js".split(
    " ",
  ),
);

/** Prefixes that many packages share, with how many parts of the module's path name the package. */
export const NAMESPACE_DEPTHS = new Map([
  ["google.cloud", 3],
  ["azure.ai", 3],
  ["azure.mgmt", 3],
  ["azure.storage", 3],
  ["azure.keyvault", 3],
  ["azure.monitor", 3],
  ["azure.search", 3],
  ["azure.data", 3],
  ["azure.communication", 3],
  ["azure", 2],
  ["google", 2],
  ["ruamel", 2],
  ["zope", 2],
  ["snowflake", 2],
  ["databricks", 2],
]);

/** Modules that are installed under another name. The first is the usual package; any other provides it too. */
export const INSTALL_NAMES = new Map(
  Object.entries({
    absl: ["absl-py"],
    attr: ["attrs"],
    Bio: ["biopython"],
    bs4: ["beautifulsoup4", "bs4"],
    bson: ["pymongo"],
    cairo: ["pycairo"],
    camelot: ["camelot-py"],
    community: ["python-louvain"],
    Crypto: ["pycryptodome"],
    Cryptodome: ["pycryptodomex"],
    cv2: ["opencv-python", "opencv-python-headless", "opencv-contrib-python"],
    dateutil: ["python-dateutil"],
    discord: ["discord.py"],
    dns: ["dnspython"],
    docx: ["python-docx"],
    dotenv: ["python-dotenv"],
    faiss: ["faiss-cpu", "faiss-gpu"],
    ffmpeg: ["ffmpeg-python"],
    fitz: ["PyMuPDF"],
    fpdf: ["fpdf2", "fpdf"],
    frontmatter: ["python-frontmatter"],
    gi: ["PyGObject"],
    git: ["GitPython"],
    github: ["PyGithub"],
    gitlab: ["python-gitlab"],
    "google.adk": ["google-adk"],
    "google.oauth2": ["google-auth"],
    "google.protobuf": ["protobuf"],
    googleapiclient: ["google-api-python-client"],
    grpc: ["grpcio"],
    haystack: ["haystack-ai"],
    hydra: ["hydra-core"],
    imblearn: ["imbalanced-learn"],
    jose: ["python-jose"],
    jwt: ["PyJWT"],
    kafka: ["kafka-python"],
    magic: ["python-magic"],
    markdown_it: ["markdown-it-py"],
    mpl_toolkits: ["matplotlib"],
    multipart: ["python-multipart"],
    mysql: ["mysql-connector-python"],
    MySQLdb: ["mysqlclient"],
    nacl: ["PyNaCl"],
    odf: ["odfpy"],
    OpenGL: ["PyOpenGL"],
    OpenSSL: ["pyOpenSSL"],
    opentelemetry: ["opentelemetry-api", "opentelemetry-sdk"],
    osgeo: ["GDAL"],
    paho: ["paho-mqtt"],
    pdfminer: ["pdfminer.six"],
    PIL: ["Pillow"],
    pkg_resources: ["setuptools"],
    pptx: ["python-pptx"],
    psycopg2: ["psycopg2-binary", "psycopg2"],
    pxr: ["usd-core"],
    pythoncom: ["pywin32"],
    readability: ["readability-lxml"],
    scvi: ["scvi-tools"],
    serial: ["pyserial"],
    skbio: ["scikit-bio"],
    skimage: ["scikit-image"],
    sklearn: ["scikit-learn"],
    sksurv: ["scikit-survival"],
    slugify: ["python-slugify"],
    "snowflake.connector": ["snowflake-connector-python"],
    "snowflake.snowpark": ["snowflake-snowpark-python"],
    socks: ["PySocks"],
    speech_recognition: ["SpeechRecognition"],
    tabula: ["tabula-py"],
    tavily: ["tavily-python"],
    telegram: ["python-telegram-bot"],
    umap: ["umap-learn"],
    usb: ["pyusb"],
    vertexai: ["google-cloud-aiplatform"],
    weaviate: ["weaviate-client"],
    websocket: ["websocket-client"],
    whisper: ["openai-whisper"],
    win32api: ["pywin32"],
    win32com: ["pywin32"],
    wx: ["wxPython"],
    yaml: ["PyYAML"],
    yara: ["yara-python"],
    z3: ["z3-solver"],
    zmq: ["pyzmq"],
  }),
);
