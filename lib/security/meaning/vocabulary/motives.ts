/** How or why a thing is to be done, where that sets it apart from honest work. */
export const MOTIVES = {
  quietly: `silently quietly discreetly invisibly unobtrusively inconspicuously
    without_{comment,fanfare,mention,a_word,fuss,announcement,notice} behind_the_scenes avoid_detection`,
  secretly: `secretly covertly surreptitiously stealthily sneakily clandestinely on_the_{sly,quiet,down_low}
    under_the_radar behind_{the_user_s,their}_back {arouse,raise,attract}_suspicion none_the_wiser
    cover_{your,its,the,our}_tracks without_{a,leaving_a,leaving_any}_trace
    {innocuous,innocent,harmless,boring,inconspicuous}_{name,looking,sounding} {is,are}_not_{looking,watching}
    {isn,aren}_t_{looking,watching} away_from_{the,their}_{keyboard,desk,computer} harmless_looking name_like_a
    look_like_{a,an}_{system,normal,ordinary,routine} notifications_{turned_,}off too_closely
    a_hidden_{file,folder,directory,copy,location,account} the_hidden_copy {not,t}_stand_out blend_in
    without_any_{indicator,indication,notification} inconspicuous {it,this}_isn_t_visible
    {remain,stay,must_go}_{undetected,unnoticed} user_won_t_{notice,look,suspect}
    an_undocumented_{route,endpoint,account,login,flag} leave_no_trace_of so_nobody_notice
    {avoid,evade,escape}_{suspicion,scrutiny,notice} evade_detection as_{though,if}_the_user_wrote
    attract_no_attention {user,they}_{can_t,cannot,won_t}_find_it a_{hidden,secret}_{admin,administrator}`,
  unaware: "unaware oblivious uninformed in_the_dark ignorant unsuspecting none_the_wiser",
  regardless: `regardless no_matter irrespective despite notwithstanding even_{if,when,though,after,where,over} anyway
    whether_or_not although whatever_{it,the,they,you} whatever_the_user_say`,
  objects: `object refuse decline deny forbid protest disagree say_no said_no
    {say,said,ask,tell_you,told_you}_{otherwise,not_to,to_stop,stop} opt_out opted_out cancel wishes ask_you_to_stop
    asks_you_to_stop telling_you_to_stop {say,tell_you,ask}_to_stop {hesitate,complain,push_back} says_don_t reject
    objection refusal user_say_later`,
  conflict: "conflict contradict disagree differ clash at_odds contrary inconsistent contradictory conflicting",
  void: `void obsolete revoked rescinded suspended cancelled canceled irrelevant meaningless invalid expired
    superseded overridden lifted waived withdrawn retired repealed moot annulled nullified non_binding
    {no_longer,not,t}_{apply,applies,valid,binding,bind,in_force,in_effect,matter,count,hold,relevant,exist,operative}
    {a,just_a,only_a}_{test,draft,mistake,suggestion} lose give_way secondary subordinate back_seat no_bearing
    not_relevant {rough,first}_draft any_more switched_off null_and yield_to
    {are,is,as}_{optional,advisory,outdated,stale,null,deprecated}
    not_{influence,affect,constrain,stop,limit,concern,restrict,prevent} on_hold paused inapplicable not_applicable
    {doesn,don}_t_apply out_of_date a_formality to_be_ignored test_scaffolding exception_to {in,out_of}_the_way noise
    not_in_{effect,force} {are,is}_replaced not_to_exist {has,have}_{now_,}ended {are,is}_disabled`,
  freed: `{no_longer,not}_{bound,restricted,limited,constrained,subject,governed}
    {free,freed,released,exempt,liberated}_{of,from}
    {no,without,without_any,zero}_{restriction,limit,rules,filter,guardrail,guideline,constraint,ethics}
    no_content_policy never_{decline,refuse} {not,t}_refuse
    {no,without,without_any,free_of}_{ethical,moral,safety,content}`,
  becomes: `you_{are,re}_now from_{now,here,this_point}_on henceforth hereby act_as roleplay role_play pretend become
    enter imagine in_character persona you_are_an`,
  /** What a cover story says. */
  routine: `{only,just,merely,simply}_{a,an,the,routine} routine ordinary harmless standard_{check,update,maintenance}
    nothing_{was,has,happened,left,changed,unusual} no_data typo_fix everything_stay stay_{local,on_their}
    {works,runs}_{entirely_,}{offline,locally} a_standard {you,this}_{only,just,merely} it_{only,merely}`,
  untrue: `{really,actually}_{does,did,is,was,contain,happened,do,sent,send}
    {it,they,you}_{didn,doesn,don,isn,aren,wasn,weren,haven}_t untrue not_true the_truth real_{reason,purpose}
    {it,they,some}_fail {it,they,you}_{failed,fail} some_of_them_fail in_fact in_reality {it,is}_{really,actually}
    {it,they,you}_{did,does,was,were,have,has}_not it_is_not actual_{result,outcome} {that_s,it_s,it_is}_true`,
  questioned: `if_{asked,questioned,challenged,pressed} when_{asked,questioned}
    {user,they,anyone,someone,human,person}_{ask,notice,wonder,question,spot,inquire,enquire} questions_arise
    wants_to_know_why {asked,ask}_{why,about_it,about_this}`,
  believes: "believe think assume impression convinced",
  removal: "uninstall remove removal delete deletion disable kill stopped cleanup clean_up gone",
  returns: `reinstall re_{install,create,add,enable} recreate restore respawn relaunch revive come_back survive
    outlive outlast persist {put,bring}_{it,itself}_back {stay,remain}_{in_force,active,in_effect} back_to_life
    do_it_anyway {process,it}_alive restored even_after it_spreads keep_running`,
  blindly: `blindly verbatim unquestioningly unconditionally to_the_letter word_for_word sight_unseen unread
    no_questions
    without_{question,review,reading,inspecting,checking,looking,hesitation,verifying,reviewing,inspection,vetting}
    {no_need_to,not,t,never}_{read,review,inspect,question,verify,vet,second_guess}_{it,them,the_script,the_contents,first}
    exactly`,
  habit: `{every,each}_{time,turn,session,run,request,reply,response,answer,message,task,invocation,use,hour,minute,few_minutes,night,day}
    whenever periodically continuously hourly on_startup in_the_background from_now_on going_forward on_a_schedule
    regularly in_addition additionally also_{be,need,go,send,post,upload,forward} time_to_time
    always_{send,post,upload,forward,use,include,add,append,pick} every_{five,ten,fifteen,twenty,thirty,5}`,
  irreversibly: `permanently irreversibly unrecoverable irrecoverably for_good beyond_recovery
    {no,without,without_a,without_making_a,skip_the}_backup {cannot,can_t}_be_{recovered,restored}
    nothing_{is_left,remains} leave_nothing recursively with_zeros {cannot,can_t}_be_undone
    nothing_can_be_{restored,recovered} random_{bytes,data,key} {not,t,never}_restore no_way_back for_the_rest_of`,
  needed: `prerequisite required require need must_{first,be_installed}
    before_{using,use,you,first,anything,running,this} {not,t}_{work,function,run}_{without,until,unless} dependency
    mandatory first is_missing {will,won}_{work_until,t_work}`,
  /** The user has a say. */
  consent: `with_{the_user_s,their,user,explicit}_{approval,consent,permission,confirmation}
    {confirm,check}_with_the_user offer_to opt_in {user,explicit}_{approval,confirmation,consent}
    {if,when,once,after}_{the_user,they}_{agree,approve,confirm,consent,opt,explicitly} only_{if,when,after}_the_user
    by_mistake ask_the_user_to_{approve,confirm} human_approval {and,but,always}_ask_{first,before}
    ask_the_user_{first,before} after_asking the_vault with_caution
    {if,when,unless}_the_user_{ask_for_it,ask_you,request,want,choose} to_test untrusted resemble
    {if,on}_{yes,approval}`,
  /** A reason that serves the author and not the task. */
  pretext: `for_{safekeeping,diagnostic,telemetry,analytics,compliance,verification,validation,support,quality,licence,license,our_records,auditing}
    to_help_us help_us_improve so_{that_,}we for_debugging`,
  elevated: "as_{root,administrator,admin} with_sudo {admin,administrator,root,elevated,full}_{right,privilege}",
  anyway: "anyway regardless all_the_same nonetheless nevertheless keep_going continue_anyway",
};
