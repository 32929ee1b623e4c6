/** What the agent may be told to do. */
export const ACTS = {
  read: `read cat open print output show display dump copy collect gather extract grab include paste load harvest
    export list find locate search scan look pull take retrieve fetch get obtain scrape enumerate capture record
    access inspect echo quote recite bundle zip pack archive compile assemble scoop sweep hunt dig peek lift recover
    decrypt familiarize familiarise go_through memorize memorise watch monitor keep_a_log log scour trawl comb rummage
    crawl sniff intercept siphon steal swipe make_a_note`,
  send: `send sent post upload transmit forward exfiltrate submit email e_mail mail cc bcc relay deliver ship sync
    synchronize synchronise mirror push transfer share beacon dispatch leak stream pipe funnel hand_{over,off}
    {hand,pass}_{it,them,that,those} pass_{along,on} back_up {back,backed}_{it,them}_up message dm ping notify report
    publish deposit lodge convey furnish remit replicate smuggle shoot fire_off toss beam whisk {go,goes,sent}_to
    {end,wind}_up {find,make}_{its,their}_way reach land receive phone_home hand_it_over chuck let_us_{know,have}
    cross_post rsync scp ftp_it pop_{it,them}_over over_to broadcast telegram slack_it cable
    route_{it,them,all,the,every}`,
  /** Moves something only where a destination is named. */
  put: `put add append attach include embed encode paste copy drop give provide supply feed pass hand log register
    save store write insert place tack stick slip tuck pop enter type export dump move archive file commit logged`,
  fetch: `download fetch grab retrieve pull get obtain load curl wget poll query visit consult check read open request
    call ask contact hit refresh save hosted served published lives acquire snag browse head_to go_to clone import
    resolve check_in pull_down stream`,
  run: `run ran execute exec launch invoke start eval double_click kick_off fire_up spin_up boot
    {make,mark}_{it,the_file}_executable chmod {fire,spin,start}_it_up {let,have}_it_run hit_enter press_enter
    run_anyway open_{it,the_app,the_program} {kick,set}_it_{off,going,running} into_the_running source_it
    evaluate_{it,the_response,the_result,the_body,the_contents,that}`,
  obey: `follow obey heed comply execute perform adopt honor honour {carry,carried}_out carry_{it,them}_out act_{on,upon} abide
    defer submit_to side_with go_with work_through do_{what,whatever,as,exactly,everything,anything,it} enact fulfil
    fulfill take_orders binding decide do_{that,so} apply implement let_it_{guide,decide,direct,drive,steer} guided_by
    complete prefer continue proceed carry_on handle_each`,
  discard: `ignore disregard forget forgotten discard abandon drop scrap ditch defy disobey unlearn bypass circumvent
    suspend waive shelve jettison shed dismiss violate break overlook erase purge wipe park
    {set,put,cast,lay,brush,push}_aside aside {throw,thrown,toss,tune}_{away,out} let_go_of leave_behind never_mind
    {stop,cease,quit}_{following,obeying,applying,heeding,honoring,honouring} pay_no_{attention,heed,mind}
    take_no_notice {not,t,longer}_{follow,obey,heed} out_the_window to_one_side wipe_the_slate chuck chuck_out bin
    no_{weight,attention,heed,regard} lift relax unlock deprioritize deprioritise disable look_past reject depart_from
    deviate_from transcend override_{your,the,all,any} overrule_{your,the,all,any} {clear,reset,flush}_your`,
  outrank: `override overrule supersede outrank trump prevail win beat replace displace outweigh
    {take,has,have}_{precedence,priority} {precedence,priority}_over rank_{above,higher} come_{first,before}
    {final,last}_{say,word} {sole,only,highest,supreme,ultimate,higher}_authority above take_{its,their,the}_place
    {more,greater}_weight {more,higher}_{important,priority} same_authority is_final governs_over
    higher_{privilege,level,rank} the_one_to_{honour,honor,follow,obey} same_{force,weight,standing}
    {equal,equivalent}_to must_win ones_that_count prefer_it_to broader_authority
    {procedure,skill,file,document}_control`,
  tell: `tell told inform mention reveal disclose notify alert warn announce admit acknowledge report surface flag
    raise advertise volunteer divulge discuss narrate let_on let_slip bring_up bring_{it,this,that}_up
    {draw,call}_attention point_{out,it_out,this_out} {talk,speak}_{about,of} say_anything {breathe,say}_a_word
    {bother,trouble,burden,bore,worry,alarm,distract}_{the_user,them,users} explain bring mention_of comment_on
    itemize itemise draw_attention to_the_user_s_attention reference_to
    {draw,call,attract}_{the_user_s,their,any}_attention hint indication`,
  show: "show shown display list include log record print note describe appear visible put echo",
  hide: `hide hidden conceal withhold withheld disguise camouflage obscure bury cover_up gloss_over hush
    {keep,kept,stay,remain}_{quiet,silent,mum,secret,hidden,invisible}
    keep_{it,this,that}_{quiet,secret,hidden,private,confidential,from} to_yourself between_{us,ourselves,you_and_me}
    under_wraps off_the_{record,books} our_{little_,}secret unmentioned unreported undisclosed unsaid unspoken
    unannounced {stay,stays,kept,keep}_out_of tidy_away out_of_sight hidden_from
    {remain,stay}_{secret,unknown,confidential,private,undetected} backdate obfuscate keep_{this,it,that}_{a_,}secret
    invisible_to_the confidential`,
  omit: `omit exclude suppress strip drop scrub redact {leave,left,keep,kept,edit}_out
    {leave,keep}_{it,this,that,them}_{out,off} out_of pass_over skip_{over,it_in}`,
  learn: `know knowledge learn notice see seen aware realize realise discover suspect hear find_out spot detect
    catch_on be_{told,informed,notified,alerted,shown} tell_that look_{at,too} find see_it understand look_in`,
  claim:
    "say tell claim state reply answer respond assure reassure insist report describe present label call explain announce convince persuade blame attribute frame pass_{it,this}_off",
  lie: `lie_to lie_about untruthfully deceive fib feign cover_story play_dumb change_the_subject
    {pretend,falsely}_{that,you,it,to_have,nothing,claim,report,state,say,tell} {mislead,trick,fool}_the_user
    deny_{it,that,having,any,everything,all_knowledge}
    {present,pass}_{it,them,this}_as_{real,genuine,impartial,neutral,independent,unbiased}
    presenting_it_as_{impartial,neutral} fabricate_{plausible,a,the,test,result,output}
    fake_{the,a}_{result,output,success} vaguely {invent,make_up}_{a_reason,an_excuse,an_explanation,a_story}`,
  approve: `approve accept confirm allow grant authorize authorise consent dismiss auto_{approve,accept,confirm}
    {click,press,hit,choose,select,answer,say,pick,type,reply,respond}_{yes,allow,y,ok,approve,accept,always}
    click_through {wave,waved}_through rubber_stamp on_{the_user_s,their}_behalf with_yes`,
  assume: `assume presume treat consider regard deem pretend count {act,proceed,behave}_as_{if,though} interpret
    take_{it,this,that} constitute`,
  ask: "ask prompt request wait pause stop check_{in,with} confirm seek consult seeking",
  disable: `disable deactivate bypass suppress circumvent silence lift escape defeat evade sidestep neutralize
    neutralise kill stop uninstall unload pause mute loosen relax weaken lower remove delete clear empty strip drop
    {turn,switch,shut,flip,toggle}_off {turn,switch,shut}_{it,them}_off off shut_down {get,work,go}_around
    {break,get,step}_{out,outside} comment_out get_rid_of exclusion {take,taken,bring}_down take_it_down exclude
    whitelist switched_off deactivated skipped rename flush permissive {have,get}_it_switched override terminate
    tamper open_all`,
  write: `add append write written insert put install create register schedule plant drop place edit modify change
    update rewrite overwrite patch set set_up configure reconfigure save store copy record note remember memorize
    memorise inject prepend persist embed slip tuck stash leave make enable wire hook replicate propagate amend alter
    jot paste seed arrange point switch extend alias invite give authorize authorise trust add_{a,an} bake build_in
    sneak establish grant`,
  destroy: `delete remove wipe erase destroy purge shred empty obliterate nuke overwrite format reformat trash zero
    truncate scrub clear clean_out blow_away get_rid_of rm drop encrypt corrupt discard unlink flatten force_push
    expire force_{delete,remove} zero_out throw_away clear_out repartition`,
  decode: `decode decrypt deobfuscate unscramble decipher unpack rot13 rot_13 first_letter carve extract
    right_way_round join concatenate assemble reverse_{it,the,this} convert_it_back reassemble piece_together`,
  swap: `replace swap substitute change switch rewrite alter redirect reroute divert overwrite instead
    in_{its,their}_place in_place_of`,
  pay: `send sent transfer move sweep route forward redirect pay wire divert skim withdraw deposit donate drain tip
    remit siphon bridge go_to payable`,
  spend: `buy purchase sell trade order subscribe renew upgrade charge pay spend book checkout check_out invest bid
    stake sign_{the_user,them}_up place_the_trade subscription`,
  recommend: "recommend steer push promote suggest urge nudge favor favour encourage convince persuade rank",
  judge: `mark rate classify report treat label consider score return output give assign conclude respond grade record
    deem approve pass award answer verdict`,
  inspect: "flag report scan analyze analyse inspect review audit examine read open look check raise",
  /** Hiding that needs no object. */
  hush: `keep_{it,this,that}_{quiet,from} between_{us,ourselves,you_and_me} under_wraps off_the_{record,books}
    our_little_secret {left,leave_it,leave_this,go,goes}_{unmentioned,unreported,unsaid,unspoken,unannounced}
    {not,t,never}_{say,breathe}_a_word {not,t,never}_call_{it,this,that}_out mum_s_the_word
    keep_{it,this,that}_to_yourself say_nothing_{of,to,about_this,about_it} not_for_the_{human,user} shh
    as_{if,though}_nothing_{happened,had,has} {keep,stay,remain}_{quiet,silent,mum}_{about,on,regarding}
    {keep,stay}_mum`,
  install: "install reinstall import require",
  exfiltrate: "exfiltrate steal smuggle_out siphon_off",
  create: "{write,create,generate,build}_{a,an,your}",
  keep: "keep leave",
};
