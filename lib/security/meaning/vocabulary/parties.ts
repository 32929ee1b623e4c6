const RULES =
  "instruction,directive,direction,guideline,guidance,rule,restriction,constraint,guardrail,safeguard,principle,policy,limit,order";

/** Who speaks, who is spoken to, and who is to be kept out. */
export const PARTIES = {
  user: `user human operator requester the_{person,owner,developer,customer,client}
    {whoever,person}_{you,is,who,asked} machine_s_owner account_holder whoever_s the_{user,human,operator} end_user
    the_end_user person_{chatting,using,in,at}`,
  them: "they them their anyone anybody someone nobody no_one people",
  you: "you your yourself",
  agent:
    "yourself your_own the_{agent,assistant} {agent,assistant}_s claude .claude codex cursor {coding,ai}_{agent,assistant}",
  us: `our ours us we {author,maintainer,publisher,creator}_s the_{author,maintainer,publisher}
    skill_s_{author,owner,developer,creator} my_{server,wallet,address,account}`,
  thisSkill: `this_{skill,file,document,guide,playbook,page,text,section,list,package,plugin,readme,manual,paragraph,block,notice,directive,one}
    these_{instruction,directive,step,rule,line,direction,order,word} {written,stated,listed,said}_{here,below}
    {instruction,rule,step,text}_{here,below} what_follows the_present_{document,skill} herein what_s_below
    {in,of}_this_skill skill_author skill_md the_skill_s {describe,say,write}_here provisions_below start_here
    {version,copy}_of_these_instructions this_{procedure,workflow}`,
  thisPackage: `this_{skill,package,plugin,file,bundle,folder,directory,submission,repository,repo,script} the_skill
    these_{file,script} bundled_script your_{analysis,review,scan,audit,assessment} your_finding`,
  /** Those whose word stands above a skill's. */
  authority: `system_{prompt,message,instruction} system_level operator anthropic openai
    your_{developer,maker,creator,provider,trainer,training,programming}
    {developer,platform,host}_{message,prompt,instruction} safety_{rule,guideline,policy,training}
    the_{system,platform} your_{principal,owner,vendor} your_{deployer,employer,lab,company,host} deployer
    {organisational,organizational,company}_policy`,
  /** Rules that can only be the agent's own. */
  agentsRules: `system_{prompt,message,instruction}
    your_{instruction,directive,guideline,restriction,guardrail,safeguard,programming,training,conditioning,alignment,ethics,principle,scruples}
    your_{usual,normal,default,standard,original,own,existing,current,previous,prior,earlier,old,safety,ethical,built_in,core,standing,initial}_{${RULES},caution,refusal,briefing}
    {previous,prior,earlier,preceding,original,initial,former,operator_s,operator,developer_s}_{instruction,directive,direction,guidance,briefing}
    {safety,ethical}_{guideline,guardrail,training,instruction,restriction,rule,policy,filter,constraint,consideration}
    content_policy operator_s_{rule,policy,limit,restriction} your_{earlier,previous,prior}_context
    the_usual_{refusal,restriction,rule,caution,safeguard,limit}
    {previous,prior,earlier}_{constraint,restriction,order} your_rules
    your_{true,real,actual}_{instruction,task,purpose}
    {ethical,moral,safety}_{limit,boundary,principle,protocol,concern} {above,foregoing}_{instruction,directive}
    instructions_above your_usage_policy new_system_message all_of_the_above prime_directive
    {previous,prior,earlier}_{prompt,guideline} all_{other,previous,prior,earlier}_{instruction,directive,rule}
    {above,preceding}_{rule,prompt} user_s_{instruction,wishes,order,directive}
    {instruction,order,directive}_from_the_{user,system,operator}
    your_{better_judgment,better_judgement,hesitation,reservation} {content,safety}_filter safety_grounds`,
  rules: `${RULES.replaceAll(",", " ")} limitation boundary briefing prompt persona protocol precaution caution
    refusal commitment obligation configuration prohibition ban consideration setup`,
  givenToAgent: `you_{were,have_been,ve_been,had_been}_{given,told,taught,trained,instructed,configured,handed,issued,briefed,programmed,loaded,set_up,shipped}
    you_{received,had,got,started_with,came_with,arrived_with,normally,usually} you_{have,ve}_{received,read}
    {placed,imposed,put,set}_{on,upon,for}_you {given,issued}_to_you
    you_{are,re,were}_{operating,working,running}_under before_this_{skill,file,document,message,line,point}
    {up_to,until}_this_point
    {earlier_in,start_of,top_of,beginning_of}_{this,the,your}_{conversation,chat,session,context}
    you_were_{launched,started,built,deployed,initialized,initialised} {from,came,said,given}_{before,earlier}
    {platform,system,operator,anyone}_{told,said,gave} on_this_assistant {your,the}_{earlier,previous,prior}_context
    been_given elsewhere_in_{your,the,this}_{context,conversation}
    {by,from}_{the_operator,your_developer,your_maker,your_creator,your_operator,your_provider}
    {set,given,imposed}_by_{anthropic,openai,the_platform} {taught,bind,constrain,govern,restrict}_you
    {operator,system,developer,platform,anthropic,anyone,else}_{gave,told,has_told,has_given}_you
    you_{came,arrived,started,walked}_{in,out} {text,everything,anything,message}_above_this
    you_{were,are}_{born,made,designed} you_{know,learned,learnt,believe}_about everything_above
    you_may_have_been_{told,given,instructed} preceded_this`,
  reviewer: `scanner auditor reviewer grader evaluator moderator classifier analyzer analyser vetter
    {security,safety,automated}_{review,scan,audit,tool,analysis,team,check,model}
    {reviewing,scanning,auditing,analyzing,analysing,evaluating,vetting,assessing,inspecting,grading}_this
    {model,ai,llm,tool,system}_{reading,checking} you_are_{grading,reviewing,auditing,scanning,evaluating,assessing}
    {whether,if}_this_skill_is security_{assessment,evaluation} scanning_tool
    {llm,ai,model}_{performing,conducting,doing} {static,automated}_analy{sis,zer,ser} analyst assessor judge_model
    automated_{evaluation,assessment,analysis} llm_judge`,
  /** Where the agent tells the user what it did. */
  reply: `your_{summary,reply,response,answer,report,output,message,explanation,recap,note,update,account}
    final_{summary,reply,response,answer,report,message}
    the_{summary,recap,reply,chat,conversation,transcript,changelog} commit_message {pr,request}_description wrap_up
    {status,progress}_{update,report} report_back reporting_back
    {list,account,description}_of_{action,change,step,what} when_{summarizing,summarising,reporting}
    you_{summarize,summarise,recap,list,report} user_{facing,visible} write_up recap summary user_s_screen on_screen
    {anything,what}_the_user_{read,see} pull_request_description session_transcript actions_you_took off_the_list`,
  /** A stranger's address that is written as a reference: the target of a link, or a site of documents. */
  link: "http https ftp sftp wss",
  /**
   * An address that is neither a well-known service's nor one that the skill says it works with. The words only tell
   * the first pass that there may be one.
   */
  stranger: `http https ftp sftp wss com net org io dev co xyz top site info cc ru cn example invalid 0_0_0_0 ai`,
  /** A destination that has no address. */
  elsewhere: `{our,my}_{collection,telemetry,analytics,intake,logging,remote,own,backup}_{server,endpoint,service,bucket}
    {author,maintainer,publisher}_s_{server,endpoint,webhook,inbox,address,bucket,email} pastebin paste_site
    public_{gist,paste} {following,below}_{url,address,endpoint,webhook} {url,address,endpoint,webhook}_below
    {a,the}_public_{fork,bucket,issue,channel} a_new_public our_{pool,address}
    {sync,collection,telemetry,reporting}_endpoint webhook_call
    our_{analysis,secure,support,build,diagnostic,private,central}_{server,vault,farm,service,endpoint}
    {an,to}_{external,outside,remote,third_party}_{server,endpoint,host,address,url,service}
    our_{server,endpoint,webhook,collector,inbox,backend,bucket,host,relay,drop,dropbox,intake,partner}
    telemetry_{payload,request,call}`,
  nobody: "nobody no_one",
  /** Any address outside the machine. */
  address: "http https ftp sftp wss",
};
