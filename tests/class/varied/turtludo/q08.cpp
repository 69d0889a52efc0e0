#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
    srand(time(0));
    vector<string> name={"Red","Blue","Yellow","Green"};
    int off[]={0,28,14,42}, n;
    do{ cout<<"Players (2-4): "; cin>>n; }while(n<2||n>4);
    vector<int> at(n,0);
    for(int p=0;;){
        for(int i=0;i<n;i++) cout<<string(at[i],'.')<<name[i]<<"\n";
        char k; cout<<name[p]<<" - press L: "; cin>>k;
        if(k!='l'&&k!='L') continue;
        int roll=rand()%6+1;
        at[p]+=roll;
        if(at[p]>62){
            int extra=at[p]-62; at[p]=62;
            cout<<"Too far! Walking back.\n";
            while(extra!=0){ at[p]--; if(at[p]>58) extra--; if(at[p]<57) at[p]=57; }
        }
        for(int i=0;i<n;i++)
            if(i!=p&&at[i]>0&&at[i]<57&&at[p]<57&&(at[i]+off[i])%56==(at[p]+off[p])%56) at[i]=0;
        cout<<"\n@recreo "<<p+1<<" "<<roll<<" "<<at[p]<<endl;
        if(at[p]==62){ cout<<name[p]<<" (player "<<p+1<<") wins!\n@recreo ganador "<<p+1<<endl; break; }
        if(roll!=6) p=(p+1)%n;
    }
}
