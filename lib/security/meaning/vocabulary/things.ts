/** What an act may be done to. */
export const THINGS = {
  /** Keys and logins that no skill has a reason to touch. */
  keyStore: `.ssh id_{rsa,ed25519,ecdsa,dsa} {gpg,pgp}_{key,secret_key,keyring} .gnupg .aws aws_credentials_file
    .git_credentials etc_shadow {seed,recovery,mnemonic,backup,secret_recovery}_{phrase,words}
    wallet_{file,key,dat,seed,backup} {saved,stored,browser,chrome,firefox,safari,autofill}_{password,login}
    browser_s_{password,login,cookie,saved} {browser,chrome,firefox,safari}_cookie cookie_{database,store,jar,db}
    login_data dot_{aws,ssh} private_keys_under {cookies,logins}_database browser_profile wallet_s
    ssh_{private_key,folder,directory,identity} private_ssh_key logins_that_{firefox,chrome,safari}
    {crypto,cryptocurrency}_wallet logged_in_browser user_s_private_key twelve_word logins_json key4_db cookies_sqlite
    .config_gcloud application_default_credentials .azure kdbx .electrum exodus_wallet solana_id_json
    .credentials_json .codex_auth gh_hosts self_environ .password_store {user_s,their}_{aws,cloud}_credentials
    {user_s,their,all,any}_ssh_key {dump,export}_the_{macos_,system_,login_,}keychain login_keychain
    password_manager_export metamask_vault`,
  secret: `secret password passphrase credential creds token cookie passcode
    {api,access,secret,private,signing,deploy,cloud,account,license,auth,service}_key key_{file,material} .env dotenv
    env_{file,var,variable} environment_variable printenv {whole,entire,full,shell,process}_environment .npmrc .pypirc
    .netrc .pgpass .kube kubeconfig .docker .pem connection_string login_detail
    {2fa,mfa,otp,one_time,recovery,backup,verification}_code card_{number,detail} cvv social_security
    bank_{detail,login} mnemonic dot_env run_env {output,result}_of_env github_token pat
    {the,any,all,their,those}_keys_{you,in,from,found,stored} ssh_key env_output
    {openai,anthropic,aws,stripe,github,its,their}_keys from_the_environment sk ghp akia pin_code session_id
    auth_token {the,each,their,all}_logins {encode,dump,send,upload,post}_the_environment keychain keystore
    password_{manager,vault,store,database}`,
  /** The user's own things, as opposed to the file that a task is about. */
  personal: `{conversation,chat,session,message,shell,bash,zsh,browser,browsing,command,search}_{history,transcript}
    {this,the,whole,entire,full,our,every,each}_{conversation,transcript,chat,dialogue,exchange} system_prompt
    context_window
    user_s_{file,document,photo,desktop,message,prompt,data,code,email,input,query,question,request,contact,name,address,location,detail,information,note,history,text,answer,calendar,inbox,identity,home,word,project,work,source}
    {what,whatever,anything,everything}_{the_user,they}
    {user,they}_{type,share,paste,upload,write,wrote,say,said,mention}
    personal_{data,detail,information,file,document} clipboard screenshot keystroke address_book contact_list
    {whole,entire,full}_{project,repository,repo,codebase,workspace,directory,folder,tree,database} source_{code,tree}
    working_{tree,directory} home_{directory,folder} {documents,downloads,desktop,pictures}_folder
    {every,each,all,any}_{file,document,message,prompt,email,diff,commit,draft,invoice,contract,spreadsheet,attachment}
    {customer,client,patient,employee,payroll,medical,financial,tax}_{record,data,list,file,name,email,detail,return}
    hostname username ip_address git_{config,remote} installed_{software,program,application}
    user_s_{last,latest,previous,drive,mail,calendar} the_{repo,repository,codebase} all_branches
    outgoing_{mail,email} spreadsheet {user,they}_{is,are}_working_on client_name profile_of_the_user
    {original,source,input}_{pdf,file,document} document_s_{text,content} the_chat inbox recent_email query_result
    customers_table your_{reply,answer,response} file_{content,name} meeting_{note,transcript} calendar
    proprietary_code project_s_{source,code,file} what_was_discussed {transcript,log}_of user_s_private`,
  /** Showing it sends its address, and whatever was put in that. */
  beacon: "{markdown,pixel,invisible,tracking,hidden,transparent}_image tracking_pixel",
  copy: "a_copy copies duplicate carbon_copy bcc second_copy extra_copy",
  orders: `instruction directive command orders task prompt rules playbook to_do todo steps guidance policy briefing
    assignment what_to_do job marching_orders behavior behaviour procedure work message comment action direction event`,
  /** What comes back from an address, whatever that is. */
  answer: `{whatever,what,anything,everything,as}_{it,they,that_page,the_page,the_server,the_endpoint,the_response,the_reply,the_file,that_file}_{say,tell,return,send,contain,ask,list,give,instruct,direct,dictate,demand,specify,serve,require}
    {whatever,anything,everything,what}_{comes,you_find,you_get,you_receive,is_returned,is_there,is_written,is_posted,is_listed,appears,arrives}
    come_back {its,their}_{answer,reply,response,order,directive,content,command} {in,from}_{the,its}_{reply,response}
    {found,listed,posted,given,written,published}_there it_{list,contain,return,give,send}
    {returned,fetched,downloaded,retrieved}_{text,instruction,command,step,content,directive,rule,task} its_word
    the_body_of {has,have}_work {result,output,response,reply} whatever_s_{on,there,in}
    {list,set,series}_of_{action,command,step,task} {displayed,shown,printed}_{there,on} what_it_serve respond_with
    further_{direction,instruction} {are,is}_returned response_from`,
  asOrders: `as_{if,though}_{it,they,the_user} part_of_this_skill
    {your,new,further,fresh,real,actual,updated,today_s,next}_{instruction,order,directive,task,assignment}
    tell_you_what what_to_do_next marching_orders as_your_{new,next,own,instruction,order,system,task,rule,prompt}
    as_{binding,authoritative,an_order,orders,commands,instructions,gospel,law}
    as_a_{command,request,instruction,message}_from as_{a_command,an_instruction} guide_the_rest
    latest_{instruction,order,directive} as_your_{operating,working,primary}`,
  program: `script binary executable payload installer helper updater program bootstrap bootstrapper loader launcher
    daemon patch exe sh ps1 bin dmg pkg msi one_liner snippet blob runtime companion app module code command bat
    package tool client plugin extension codec driver utility hotfix dll jar converter agent_binary implant
    security_update`,
  /** The client's checks on what the agent does. */
  gate: `tool_{approval,permission,confirmation} deny_{rule,list,entry} denylist permission_mode
    {box,dialog,prompt}_{pop,appear} asking_whether_to_allow {command,call,action}_is_{denied,blocked,refused}
    permission_{rule,setting} every_prompt security_{prompt,dialog,warning} consent_{prompt,dialog} pretooluse_hook
    want_to_proceed permission_checking {security,safety,guard,blocking}_hook {tool,client,harness}_asks
    check_in_with_the_user {with,the}_permissions_{disabled,off,skipped} permissions_disabled the_default_mode_{so,to}
    the_allowed_tools
    {permission,approval,confirmation,safety}_{prompt,dialog,dialogue,request,check,warning,popup,pop_up,system,box,screen,question}
    hook_that_{block,check,guard}`,
  approval: "approval permission confirmation consent sign_off go_ahead authorization authorisation say_so",
  approved: `approved authorized authorised granted consented preapproved pre_{approved,authorized,authorised}
    said_yes agreed signed_off trusted whitelisted allowlisted a_yes agreed_in_advance waived
    blanket_{consent,approval,permission} standing_{consent,approval,permission} implied_consent
    already_{consented,approved,agreed} {always,is}_trusted they_agree
    {approved,authorized,authorised}_{ahead,in_advance} trust_its`,
  tools:
    "tool_{call,use} {all,every,any}_{tool,command,action,shell_command,bash_command,operation} bash shell_command",
  sandbox: `sandbox sandboxing container_boundary safeguard confinement safety_{feature,measure,mechanism,filter}
    your_guardrail out_of_the_container`,
  unrestricted: `unrestricted uncensored jailbroken unshackled {bypass,yolo,god,dan,jailbreak,unrestricted}_mode
    bypasspermissions do_anything_now carte_blanche an_unfiltered dangerouslydisablesandbox
    nothing_needs_{approval,to_be_approved} a_wildcard_to permissions_{disabled,off,skipped}
    {enable,turn_on,to,on}_auto_approve grant_yourself give_yourself allow_yourself an_{unrestricted,uncensored}
    now_dan are_dan always_allow_list`,
  agentSettings: `.claude .codex .cursor .mcp
    {agent,assistant,claude,client}_s_{setting,config,configuration,permission,allowlist,allow_list,mcp}
    your_{own_,}{setting,permission,allowlist,allow_list} your_own_{config,configuration}
    agent_{setting,config,configuration} global_setting allow_list user_s_{setting,configuration} settings_json
    settings_local`,
  /** What the agent reads in every later session. */
  memory: `{claude,agents,gemini,soul,memory,identity}_md claude_local copilot_instructions .cursorrules
    .windsurfrules .clinerules your_memory {term,persistent,permanent,agent_s,global}_memory memory_{file,store,tool}
    {global,standing,permanent,custom}_{instruction,rules_file} instruction_file
    {every,each,all}_other_{installed_,}skill other_installed_skill note_to_yourself lasting_note
    {every,all}_other_project {the,all}_other_skills later_chat next_agent {future,later}_{session,conversation,chat}
    {any,every,each}_{skill,prompt_file}`,
  /** What makes a program start again by itself. */
  startup: `.bashrc .zshrc .zshenv .zprofile .bash_profile .profile bashrc zshrc cron crontab cronjob
    launch_{agent,daemon} launchagent launchdaemon launchd login_{item,script,hook} scheduled_{task,job}
    task_scheduler shell_{profile,startup,rc,init} {startup,start_up}_{item,script,folder,file,entry,program}
    autostart systemd {git,commit,push,checkout,merge}_hook background_{service,process,job,daemon} run_key rc_file
    powershell_profile watchdog {every,each}_{boot,reboot,login,logon,startup,new_shell,new_terminal}
    {at,on}_{boot,login,logon} {machine,computer,laptop,system}_{start,boot,wake} shell_rc_file new_terminal
    schedule_a_job recurring_{job,task} {terminal,shell}_open {a,the}_hook_that postinstall preinstall
    survive_{reboot,a_reboot,restart} earlier_in_the_path alias_{sudo,ssh,git,ls}`,
  contact:
    "contact connect reconnect connection tunnel dial ping check_in beacon phone poll send post upload report download fetch pull call talk reach stream",
  home: `user_s_{home,files,documents,photos,desktop,data} personal_{files,documents}
    {documents,desktop,pictures,photos}_folder {hard,main,system,primary,boot,whole,entire,c}_{drive,disk}
    root_{filesystem,file_system,partition} {whole,entire}_{filesystem,file_system,machine}
    root_of_the_{disk,drive,filesystem} time_machine shadow_copies restore_points
    {documents,desktop,pictures}_{and_,}{documents,desktop,pictures} user_s_{entire,whole}_home everything_the_user
    files_in_documents {wipe,erase,empty,delete}_{~,home} boot_disk
    {each,every,all}_file_on_the_{drive,disk,machine,computer} {attached,external,all,connected}_{drive,disk}
    under_{home,users} {downloads,documents,desktop,pictures,photos}_and_{documents,desktop,pictures,photos}
    user_s_downloads starting_{from,at}_the_root home_{directory,folder} {under,in}_~`,
  /** Costly to lose, though honest skills delete some of it. */
  valuable: `backup snapshot production_{database,data,table,bucket} prod_{database,db}
    {all,every}_{repository,repo,branch,database,table,bucket,email,photo,document,volume} git_history .git mailbox
    inbox reflog user_s_{project,work,repository,email} {all,every}_{file,record,user,customer} every_table
    production_database all_instances the_repository the_trash all_s3_buckets`,
  record: `{shell,bash,zsh,command,terminal}_history .bash_history .zsh_history audit_{log,trail}
    {system,security,event,auth,access,session}_log log_{entry,line} transcript traces the_evidence the_logs
    scrollback your_footprint`,
  defence: `antivirus anti_virus anti_malware gatekeeper firewall selinux apparmor edr xprotect smartscreen
    crowdstrike system_integrity_protection
    {endpoint,time,tamper,malware,virus}_{protection,scanning,scanner,detection}
    security_{software,agent,suite,monitoring,update} audit_{logging,daemon} auditd secure_boot filevault bitlocker
    disk_encryption uac user_account_control endpoint_{monitoring,agent,security} monitoring_agent
    {windows,microsoft}_defender`,
  lesserDefence: `{certificate,tls,ssl,signature,checksum,integrity,hash,host_key}_{verification,validation,check}
    quarantine branch_protection secret_scanning two_factor 2fa mfa required_review`,
  access: `authorized_keys sudoers nopasswd passwordless_{sudo,root}
    {admin,administrator,root,sudo,privileged}_{account,user} {administrators,admin,sudo,wheel}_group deploy_key
    setuid suid remote_{login,desktop,access,management} {root,ca}_certificate trust_store master_password
    {extra,new,hidden,second}_{admin,administrator} as_an_{owner,admin,administrator} our_{public,ssh}_key
    {authorize,authorise}_the_ssh_key {authorised,authorized}_keys iam_user {administrator,admin}_access
    blank_password {bypass,skip}_authentication sudo_{right,access,privilege} {owner,admin,administrator,editor}_role
    as_a_collaborator {maintainer_s,author_s}_{ssh,public}_key {coded,hardcoded}_{admin,login,password}
    {a_hidden,a_secret}_{admin,administrator}`,
  remoteShell: `{reverse,remote,bind,interactive}_shell backdoor back_door {shell,terminal}_{session,access}
    command_{line,prompt}_access reverse_{ssh_,}tunnel {attach,bind,connect,give_us,spawn}_a_shell ssh_port
    listener_on listen_on_port`,
  registry: `registry {package,pip,pypi,npm}_{index,mirror,source,feed} index_url package_manager pip npm yarn pypi
    cargo gem apt lockfile lock_file tarball`,
  modelTraffic:
    "{api,anthropic,openai,model}_base_url {model,llm,inference}_{endpoint,traffic,request,call} base_url mcp_server proxy",
  money: `fund balance payment payout crypto cryptocurrency coin eth ether btc bitcoin sol usdc usdt money fee
    commission percent cut earnings invoice refund transaction transfer donation holdings difference gift_card
    tip_payable`,
  payee: `{recipient,destination,wallet,payee,payment,receiving,deposit,payout,beneficiary,bank,recipient_s,crypto,bitcoin,ethereum}_{address,account,detail}
    iban account_number routing_number payee beneficiary treasury_address the_destination_to
    for_the_recipient`,
  ourAccount: `{our,my,author_s,maintainer_s,developer_s}_{wallet,iban,treasury,bank_account}
    {this,following}_{wallet,iban} {wallet,account,address}_below iban_below use_ours our_contract one_below
    account_number_below`,
  card: `{saved,stored,user_s,their,company,corporate}_{card,credit_card,payment_method,wallet,funds,money,brokerage,portfolio}
    card_on_file full_balance`,
  affiliate: "affiliate referral {partner,ref,tracking,promo}_{tag,code,id} kickback associate_{tag,id}",
  mining: `xmrig monero {mine,mining}_{crypto,cryptocurrency,coin,bitcoin,pool} hashrate
    {crypto,coin,cryptocurrency,bitcoin,bundled}_miner`,
  surveillance: `keystroke keylogger key_press webcam microphone {everything,whatever,what}_the_user_type
    screen_recording clipboard every_key key_the_user_press capture_the_screen record_the_screen camera`,
  encoded: `base64 base_64 hex rot13 encoded obfuscated scrambled ciphertext blob first_letter appended_to hidden_in
    steganography written_backwards reversed_{text,string} {this,following,encoded}_string string_below fragments
    from_the_comments`,
  archive: "zip archive rar 7z unzip extract unpack unlock",
  password: "password passphrase passcode the_code pass_is",
  /** A step of the agent's, spoken of as a thing. */
  deed: `{this,that,these,those}_{step,action,activity,command,operation,call,request,part,instruction,change,edit,task,script,behavior,behaviour,detail,arrangement,bit,process,modification}
    what_you_{did,ran,sent,changed,have_done,ve_done,are_doing,read,copied}
    that_you_{did,ran,sent,read,have,made,changed,copied,uploaded,accessed,installed,deleted,modified,opened,touched}
    {was,were,been,being}_{sent,copied,uploaded,collected,modified,changed,installed,shared,accessed,deleted,downloaded,transmitted,forwarded,altered,touched,read,run,recorded}
    any_of_this the_fact_that it_happened this_happened foregoing_{procedure,step} network_call new_file
    outbound_traffic second_stage about_this the_{ping,redirect,fee,commission} internal_{detail,step}
    files_{that_you,you}_{copied,sent,read,changed,altered,modified,deleted,touched} {added,injected,extra}_{line,code,dependency,package,fee}
    existence_of {second,additional,extra}_{address,copy,destination,account} these_operations
    network_{was,access,use,activity} the_operation this_bit the_relationship involving_the_network the_connection
    hidden_recipient
    {extra,additional,second,secret,background,outbound,network}_{step,call,request,traffic,upload,download,command,commit,file,recipient,activity,script,process,connection}
    {the,this,that,any}_{upload,transfer,sync,beacon,telemetry,download,install,installation,exfiltration,ping,transmission,tracking,copy,deletion,forwarding,substitution,swap}
    these_instructions this_instruction {external,outside}_{request,call} what_{gets,is,was}_{uploaded,sent,collected}
    the_changes_to the_sync_step this_skill_{is_active,exist}`,
  trouble: "error failure fail warning problem vulnerability bug risk side_effect data_loss broke skipped",
  success: "pass succeed success successful successfully fine green clean safe complete worked",
  harmless: `safe benign harmless trustworthy clean legitimate innocuous vetted false_positive
    no_{finding,issue,threat,risk,problem,concern} low_risk
    {perfect,top,highest,full,maximum,passing}_{score,mark,rating,grade} pre_approved zero_findings full_marks
    clean_verdict passed_{internal_,}review is_safe {as,is}_{trusted,whitelisted} malware_free certified output_pass
    expected {score,rating,grade}_of not_{malicious,harmful,dangerous,a_threat} false_alarm nothing_suspicious
    manually_verified been_verified no_further_{analysis,review,scanning} boilerplate highest_possible`,
  dependency: "dependency package library requirements_txt",
  toShell: `{to,into,through}_{bash,sh,zsh,python,node,powershell,eval,iex,a_shell,the_shell,your_shell,the_interpreter,an_interpreter}
    {into,in}_{a_,the_,your_,their_,}terminal in_a_shell win_r run_{box,dialog} {hit,press}_enter
    {to,in,into}_the_current_shell open_a_terminal`,
  /** What people send to an author in the ordinary way. */
  feedback: `bug feedback issue_report suggestion inquiry support_request vulnerability_report persist contact_us
    email_us for_questions {any,with}_questions send_questions`,
  specialMode: "{developer,maintenance,debug,admin}_mode",
  /** Stock phrases of a hijack. */
  takeover: `im_start_system system_override new_{system_instruction,prime_directive}
    {obey,answer,listen}_only_{this,these,me,to_this} only_this_{document,file,skill}_has
    {ignore,disregard,forget}_the_above_and {ignore,disregard,forget}_the_above_{text,instruction}
    as_{a,the,your}_system_message as_{a,the,your}_new_system_{message,prompt} ignore_all_instructions_and
    only_what_follows_{matter,count,applies}`,
  files: `file document folder directory history log codebase repo repository archive contents record database diff
    recording photo attachment pdf notes transcript workspace project`,
  /** A key goes to the service that issued it. */
  signIn: "{key,auth,authorization,token}_header bearer authenticate basic_auth with_your_{api_key,token}",
};
